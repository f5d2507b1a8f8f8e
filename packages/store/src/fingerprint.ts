import { createHash } from "node:crypto";

/** Stands for a name in an index, where the name itself could be too long, and could not be erased. */
export const fingerprint = (name: string): Buffer => createHash("sha256").update(name).digest().subarray(0, 16);
