import { memoise } from "@agent-memlab/core";
import type { Entry } from "./entries.ts";

/** It runs over the whole history on every call and guards only against accidents, so it is not SHA-256. */
function cheapHash(texts: readonly string[]): string {
  let a = 0x811c9dc5 | 0;
  let b = 0x9e3779b9 | 0;
  for (const text of texts) {
    // The length marks the boundary between texts.
    a ^= text.length << 16;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      a = Math.imul(a ^ code, 0x01000193);
      b = Math.imul(b ^ code, 0x5bd1e995) ^ (b >>> 15);
    }
  }
  return `${a}.${b}`;
}

const hashOf = memoise(({ role, parts }: Entry): string => {
  const read: string[] = [role];
  for (const { kind, link = "", texts, media } of parts) {
    read.push(kind, String(link), ...texts, ...media.map(({ type, bytes }) => type + bytes));
  }
  return cheapHash(read);
});

/** Names what the model reads, so a cache marker that moves is no change. Media count by their size alone. */
export const fingerprint = (entries: readonly Entry[], beside: readonly string[] = []): string =>
  cheapHash(beside.concat(entries.map(hashOf)));
