import { hash } from "node:crypto";

/** Stands for a name in an index, where the name itself could be too long, and could not be erased. */
export const fingerprint = (name: string): Buffer => hash("sha256", name, "buffer").subarray(0, 16);
