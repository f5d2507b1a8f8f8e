import type { MessageEntry } from "./entries.ts";

/** It runs over whole histories and guards only against accidents, so it is not SHA-256. */
class CheapHash {
  private a = 0x811c9dc5 | 0;
  private b = 0x9e3779b9 | 0;

  /** Goes on from where an earlier hash left off. */
  constructor(fingerprint?: string) {
    if (fingerprint) [this.a, this.b] = fingerprint.split(".").map(Number) as [number, number];
  }

  add(text: string): void {
    // The length marks the boundary between texts.
    let a = this.a ^ (text.length << 16);
    let b = this.b;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      a = Math.imul(a ^ code, 0x01000193);
      b = Math.imul(b ^ code, 0x5bd1e995) ^ (b >>> 15);
    }
    this.a = a;
    this.b = b;
  }

  /** Only what the model reads counts, so a cache marker that moves is no change. Media count by their size alone. */
  addEntry({ role, parts }: MessageEntry): void {
    this.add(role);
    for (const { kind, link, texts, media } of parts) {
      this.add(link === undefined ? kind : kind + link);
      for (const text of texts) this.add(text);
      for (const { type, bytes } of media) this.add(type + bytes);
    }
  }

  toString(): string {
    return `${this.a}.${this.b}`;
  }
}

/** Some number of messages from the start of a list. */
export type Prefix = { length: number; fingerprint: string };

/** Of a request that has these texts beside its messages, and no messages yet. */
export function fingerprintOf(beside: readonly string[]): string {
  const hash = new CheapHash();
  for (const text of beside) hash.add(text);
  return String(hash);
}

/** The fingerprint of a list with these messages on its end. */
export function extendedByAll(fingerprint: string, entries: readonly MessageEntry[]): string {
  const hash = new CheapHash(fingerprint);
  for (const entry of entries) hash.addEntry(entry);
  return String(hash);
}

export const extended = (fingerprint: string, entry: MessageEntry): string => extendedByAll(fingerprint, [entry]);

/** Fingerprints a list, and in the same pass tells whether it begins with an earlier one. */
export function compare(
  entries: readonly MessageEntry[],
  earlier: Prefix | undefined,
  beside: readonly string[] = [],
): { prefix: Prefix; diverged: boolean } {
  const hash = new CheapHash(fingerprintOf(beside));
  let start = earlier?.length === 0 ? String(hash) : undefined;
  for (const [position, entry] of entries.entries()) {
    hash.addEntry(entry);
    if (position + 1 === earlier?.length) start = String(hash);
  }
  return { prefix: { length: entries.length, fingerprint: String(hash) }, diverged: start !== earlier?.fingerprint };
}
