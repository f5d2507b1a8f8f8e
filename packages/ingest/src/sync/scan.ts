import { join } from "node:path";
import { type FileLedger, MemlabError, type Store } from "@agent-memlab/core";
import type { CheckOptions } from "../checked-file.ts";
import type { Folder } from "../folder.ts";
import type { InputSource } from "../source.ts";
import { digestOf } from "./entries.ts";
import { FileLedgers } from "./file-ledgers.ts";

/** Raise it when a reader makes other memories of the same file, so that the next sync reads every file again. */
const READERS_VERSION = 1;

/** What is on the disk now. Paths are digests, as in ledgers. */
export type DiskScan = {
  sync: true | undefined;
  present: Set<string>;
  /** With the inode of each. */
  folders: Map<string, string | undefined>;
  /** The files and subfolders that were not looked at. */
  unseen: Set<string>;
  /** A digest of all but its bytes that decides what a file gives. */
  reading: string;
};

export const pathOf = ({ file }: InputSource): string => digestOf(file!.path);

export const stampOf = ({ file }: InputSource, { reading }: DiskScan): string | undefined =>
  file?.stamp && `${file.stamp} ${reading}`;

export const foldersOf = ({ file }: InputSource, before: FileLedger | undefined): string[] => [
  ...new Set([...(before?.folders ?? []), ...(file?.folder ? [digestOf(file.folder.path)] : [])]),
];

/** The subfolders between a file and the folder that it came with. */
export function subfoldersOf({ file }: InputSource): string[] {
  const depth = file?.folder?.depth ?? 1;
  return Array.from({ length: depth - 1 }, (_, up) => digestOf(join(file!.path, "../".repeat(up), "..")));
}

export function scanOf(
  sources: InputSource[],
  folders: Folder[],
  options: CheckOptions & { sync?: boolean; encoding?: string },
): DiskScan {
  const { dateOrder, timeZone, textField, encoding, mem0Metadata, sync } = options;
  return {
    sync: sync || undefined,
    present: new Set(sources.filter(({ file }) => file).map(pathOf)),
    folders: new Map(folders.map(({ path, inode }) => [digestOf(path), inode])),
    unseen: new Set(folders.flatMap(({ unseen }) => unseen).map(({ path }) => digestOf(path))),
    reading: digestOf(JSON.stringify([READERS_VERSION, dateOrder, timeZone, textField, encoding, mem0Metadata])),
  };
}

/** The ledgers that a sync begins with. For one file they are its own alone, so that a hook reads no others. */
export function ledgersToSync(
  store: Store,
  user: string,
  sources: InputSource[],
  scan: DiskScan,
): Promise<FileLedgers> {
  const untraceable = sources.find(({ file }) => !file);
  if (untraceable) {
    const message = `${untraceable.name}: A sync needs a file or a folder that it can find again. Save it, and name that.`;
    throw new MemlabError("INVALID_INPUT", message, { field: "sync", file: untraceable.name });
  }
  if (!store.ledgers) {
    const message = "sync needs a store with a ledgers method, as SQLite and Postgres have. Nothing was stored.";
    throw new MemlabError("STORE_UNSUPPORTED", message);
  }
  const isOneFile = sources.length === 1 && !sources[0]!.file!.folder;
  return FileLedgers.read(store, user, isOneFile ? [...scan.present] : undefined);
}

/** Whether the file is as it was when its ledger was written, and the ledger has nothing new to note. */
export function isUnchanged(source: InputSource, { disk, folders, synced }: FileLedger, scan: DiskScan): boolean {
  const { folder } = source.file!;
  const knowsItsSource = folder ? folders.includes(digestOf(folder.path)) : synced === true;
  return knowsItsSource && disk?.stamp !== undefined && disk.stamp === stampOf(source, scan);
}
