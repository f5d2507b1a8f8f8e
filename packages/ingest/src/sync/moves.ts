import type { FileLedger } from "@agent-memlab/core";
import type { CheckedFile } from "../checked-file.ts";
import { fromLine } from "./entries.ts";
import type { FileLedgers } from "./file-ledgers.ts";

function mostCommon<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/**
 * For each new file that was moved or renamed, the ledger of its old path: the one with its inode, or else that of the
 * deleted note with most of its words, since editors and git write a new file in place of the old.
 */
export function findMoves(
  newcomers: readonly CheckedFile[],
  ledgers: FileLedgers,
  present: ReadonlySet<string>,
  deleted: readonly FileLedger[],
): Map<CheckedFile, FileLedger> {
  const moves = new Map<CheckedFile, FileLedger>();
  if (newcomers.length === 0) return moves;
  const taken = new Set<FileLedger>();
  const move = (file: CheckedFile, from: FileLedger | undefined): void => {
    if (!from || taken.has(from) || moves.has(file)) return;
    moves.set(file, from);
    taken.add(from);
  };

  const absent = ledgers.all().filter(({ path, disk }) => disk?.inode && !present.has(path));
  const byInode = new Map(absent.map((ledger) => [ledger.disk!.inode, ledger]));
  for (const file of newcomers) move(file, byInode.get(file.source.file!.inode));

  const notes = deleted.filter((ledger) => ledger.note && !taken.has(ledger));
  const byWords = new Map(notes.flatMap((ledger) => ledger.entries.map((line) => [fromLine(line).words, ledger])));
  for (const file of newcomers) move(file, mostCommon(file.notes.flatMap(({ words }) => byWords.get(words) ?? [])));
  return moves;
}
