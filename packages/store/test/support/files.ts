import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The database, its log and whatever else lies beside them. */
export const rawBytes = (path: string) =>
  Buffer.concat(readdirSync(dirname(path)).map((name) => readFileSync(join(dirname(path), name))));

export const marksIn = (text: string) => [...new Set(text.match(/zq\d+qz/g))].sort();

export const marksInFiles = (path: string) => marksIn(rawBytes(path).toString("latin1"));
