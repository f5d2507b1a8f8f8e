// What an import knows of one file, with none of its words and not its name. Stores keep this JSON and exports carry
// it, so every later release must be able to read it.

import * as z from "zod";
import { digestSchema } from "../schemas/basic.ts";

export const fileLedgerSchema = z.object({
  /** Digests of its whole path, and of those of the folders that it was imported with. */
  path: digestSchema,
  folders: z.array(digestSchema),
  /** An export carries the ledger only if it has this, or that of one of its folders has. */
  synced: z.literal(true).optional(),
  /** What a transcript held outlives the file. */
  transcript: z.literal(true).optional(),
  /** Of notes: a digest of their session, and how many parts of the path that has. */
  note: z.object({ session: digestSchema, depth: z.int().min(1) }).optional(),
  /** One for each memory that the file gave: its id or `#` and a digest of it, a digest of its words, and checksums. */
  entries: z.array(z.string().regex(/^#?[0-9a-f]{20}(-\d+)? [0-9a-f]{10}( [0-9a-z]{1,7}){3}$/, "must be an entry")),
});

export type ExportedFileLedger = z.output<typeof fileLedgerSchema>;

/** Where the last turn that was read begins, in bytes, and a digest by which to know it again. */
export type Resume = { offset: number; turn: string };

/** `disk` holds only on this machine. `stamp` changes when the file does, and `inode` stays when it is moved. */
export type FileLedger = ExportedFileLedger & {
  disk?: { stamp?: string; inode?: string; subfolders?: string[]; resume?: Resume };
};

/** No chat can have this name. */
export const fileLedgerName = (path: string): string => `\0file ${path}`;

export const serialiseFileLedger = (file: FileLedger): string => JSON.stringify({ file });

export const isFileLedger = ({ value }: { value: string }): boolean => value.startsWith('{"file":');

/** Nothing, if the value is that of another kind of ledger. */
export const parseFileLedger = (value: string): FileLedger | undefined =>
  isFileLedger({ value }) ? JSON.parse(value).file : undefined;

export const entryKey = (entry: string): string => entry.slice(0, entry.indexOf(" "));
