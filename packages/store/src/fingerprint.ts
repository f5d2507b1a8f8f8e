import { hash } from "node:crypto";
import { MemlabError } from "@agent-memlab/core";

/** Stands for a name in an index, where the name itself could be too long, and could not be erased. */
export const fingerprint = (name: string): Buffer => hash("sha256", name, "buffer").subarray(0, 16);

/** Reads a fingerprint that has been outside the store. `Buffer.from` alone would drop a bad digit and all after it. */
export function parseFingerprint(hex: string): Buffer {
  if (/^[0-9a-f]{32}$/.test(hex)) return Buffer.from(hex, "hex");
  const field = "ledger.fingerprint";
  throw new MemlabError("INVALID_INPUT", `${field} must be 32 lower-case hexadecimal digits.`, { field });
}
