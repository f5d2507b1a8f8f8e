import type { FileLedger } from "@agent-memlab/core";
import type { CheckedFile } from "../checked-file.ts";
import { fromLine } from "./entries.ts";
import type { FileLedgers } from "./file-ledgers.ts";
import { type DiskScan, pathOf } from "./scan.ts";

/** The ledgers of the folders under the paths that they had before they were moved. */
export function formerFolders(ledgers: FileLedgers, { folders }: DiskScan): FileLedger[] {
  const inodes = new Set(folders.values());
  return ledgers.all().filter(({ path, disk }) => disk?.inode && inodes.has(disk.inode) && !folders.has(path));
}

/** The files that came with one of the folders, and are no longer there. Claude Code deletes old transcripts by itself. */
export function deletedFiles(ledgers: FileLedgers, scan: DiskScan): FileLedger[] {
  const { present, unseen } = scan;
  const sources = new Set([...scan.folders.keys(), ...formerFolders(ledgers, scan).map(({ path }) => path)]);
  return ledgers.all().filter(({ path, folders, transcript, disk }) => {
    if (present.has(path) || transcript || !folders.some((folder) => sources.has(folder))) return false;
    return disk ? ![path, ...(disk.subfolders ?? [])].some((part) => unseen.has(part)) : unseen.size === 0;
  });
}

/** The one that at least half of the values are. */
function halfOf<T>(values: readonly (T | undefined)[]): T | undefined {
  const counts = new Map<T | undefined, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].find(([value, count]) => value && count >= values.length / 2)?.[0];
}

/**
 * For each file that was moved or renamed, the ledger of its old path: the one with its inode, or else that of a
 * deleted note with half of its words, since editors and git write a new file in place of the old.
 */
export function findMoves(
  files: readonly CheckedFile[],
  ledgers: FileLedgers,
  deleted: readonly FileLedger[],
): Map<CheckedFile, FileLedger> {
  const [moves, taken] = [new Map<CheckedFile, FileLedger>(), new Set<FileLedger>()];
  const move = (file: CheckedFile, from: FileLedger | undefined): void => {
    if (!from || from.path === pathOf(file.source) || taken.has(from) || moves.has(file)) return;
    moves.set(file, from);
    taken.add(from);
  };

  const byInode = new Map(ledgers.all().flatMap((ledger) => (ledger.disk?.inode ? [[ledger.disk.inode, ledger]] : [])));
  for (const file of files) move(file, byInode.get(file.source.file!.inode ?? ""));

  const notes = deleted.filter((ledger) => ledger.note && !taken.has(ledger));
  const byWords = new Map(notes.flatMap((ledger) => ledger.entries.map((line) => [fromLine(line).words, ledger])));
  const newNotes = files.filter(({ source }) => !ledgers.get(pathOf(source))?.note);
  for (const file of newNotes) move(file, halfOf(file.notes.map(({ words }) => byWords.get(words))));
  return moves;
}
