import { hash } from "node:crypto";
import { MemlabError } from "@agent-memlab/core";

/** Stands for a name in an index, where the name itself could be too long, and could not be erased. */
export function fingerprint(name: string): Buffer {
  // By way of hexadecimal, which takes half the time that `hash` needs to allocate a buffer of its own.
  return Buffer.from(hash("sha256", name, "hex").slice(0, 32), "hex");
}

/** Reads a fingerprint that has been outside the store. `Buffer.from` alone would drop a bad digit and all after it. */
export function parseFingerprint(hex: string): Buffer {
  if (/^[0-9a-f]{32}$/.test(hex)) return Buffer.from(hex, "hex");
  const field = "ledger.fingerprint";
  throw new MemlabError("INVALID_INPUT", `${field} must be 32 lower-case hexadecimal digits.`, { field });
}
