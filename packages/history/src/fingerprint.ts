import type { Entry } from "./entries.ts";

/**
 * Names what the model reads, so a cache marker that moves is no change. It runs over the whole history on every
 * call and guards against accidents only, so it is two cheap multiplicative hashes and not SHA-256.
 * Media count by their size alone.
 */
export function fingerprint(entries: readonly Entry[], beside: readonly string[] = []): string {
  let [a, b] = [0x811c9dc5, 0x9e3779b9];
  const add = (text: string): void => {
    for (let i = 0; i <= text.length; i++) {
      // One step past the end marks the boundary between texts.
      const code = i < text.length ? text.charCodeAt(i) : 0x10000;
      a = Math.imul(a ^ code, 0x01000193);
      b = Math.imul(b ^ code, 0x5bd1e995) ^ (b >>> 15);
    }
  };
  beside.forEach(add);
  for (const { role, parts } of entries) {
    add(role);
    for (const { kind, link, texts, media } of parts) {
      add(`${kind}${link ?? ""}`);
      texts.forEach(add);
      for (const { type, bytes } of media) add(`${type}${bytes}`);
    }
  }
  return `${(a >>> 0).toString(36)}.${(b >>> 0).toString(36)}`;
}
