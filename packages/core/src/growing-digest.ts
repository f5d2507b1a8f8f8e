import { sha256 } from "@noble/hashes/sha2";
import { toDigest } from "./ids.ts";

/** The `digest` of a text that comes in pieces. Adding gives a new one, so a beginning can be given many ends. */
export type GrowingDigest = { add(text: string): GrowingDigest; finish(): string };

const after = (hash: ReturnType<typeof sha256.create>): GrowingDigest => ({
  add: (text) => after(hash.clone().update(text)),
  finish: () => toDigest(hash.clone().digest()),
});

export const growingDigest = (): GrowingDigest => after(sha256.create());
