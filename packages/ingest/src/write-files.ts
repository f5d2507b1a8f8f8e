import { importLedgers, type Progress, requireFeature, type Store } from "@agent-memlab/core";
import type { Assignment } from "./assign-users.ts";
import { Batches } from "./batches.ts";
import type { CheckedFile } from "./checked-file.ts";
import { type FileReading, namesOf } from "./reading.ts";
import type { FileReport, ImportReport } from "./report.ts";
import type { Summary } from "./summary.ts";
import { FileLedgers } from "./sync/file-ledgers.ts";
import { type DiskScan, pathOf } from "./sync/scan.ts";
import { Tracker } from "./sync/tracker.ts";

export type CheckedImport = Assignment & {
  user: string;
  files: CheckedFile[];
  summary: Summary;
  scan: DiskScan;
  /** Those of the files that a sync has passed over as unchanged. */
  unchangedMemories: number;
  /** All of the user's, if they have been read already. */
  ledgers?: FileLedgers;
  signal?: AbortSignal;
};

/** A plain import keeps no ledger of a larger file, which it would have to hold whole. */
const MOST_TRACKED = 100_000;

/** An export gives back what came from other files. Its own ledger would claim those memories too, for ever. */
const isTracked = ({ source, summary }: CheckedFile, { sync }: DiskScan): boolean =>
  source.file !== undefined && (sync || (!summary.hasExported && summary.total <= MOST_TRACKED));

async function trackerFor(store: Store, batches: Batches, checked: CheckedImport): Promise<Tracker | undefined> {
  const { user, files, scan } = checked;
  const tracked = files.filter((file) => isTracked(file, scan));
  if (!store.ledgers || !(scan.sync || tracked.length > 0)) return undefined;
  const needsOthers = scan.folders.size > 0 || tracked.some(({ isResumed }) => !isResumed);
  const only = needsOthers ? undefined : tracked.map(({ source }) => pathOf(source));
  const ledgers = checked.ledgers ?? (await FileLedgers.read(store, user, only));
  return new Tracker({ store, user, batches, ledgers }, scan, tracked);
}

/** What the exports among the files knew of recorded chats, learnt facts and synced files. */
async function writeCarriedLedgers(store: Store, lines: FileReading["ledgers"], { userOf }: Assignment): Promise<void> {
  for (const user of new Set(lines.map(userOf))) {
    const ledgers = lines.flatMap((line) => (userOf(line) === user ? line.ledgers : []));
    await importLedgers(store, user, ledgers);
  }
}

/** The second pass. It stores text only: vectors can follow at any time. */
export async function writeFiles(store: Store, checked: CheckedImport, onProgress?: Progress): Promise<ImportReport> {
  const { user, files, summary, scan, userOf, signal } = checked;
  for (const [feature, field] of summary.needs) requireFeature(store, feature, field);
  const batches = new Batches(store);
  if (scan.sync) batches.count(user, { unchanged: checked.unchangedMemories, removed: 0, kept: 0 });
  const tracker = await trackerFor(store, batches, checked);
  const [reports, warnings, carried]: [FileReport[], string[], FileReading["ledgers"]] = [
    [],
    [...checked.warnings],
    [],
  ];

  let done = 0;
  for (const file of files) {
    const { name, format, source } = file;
    // An export that failed leaves an empty file, and that must erase nothing.
    const isBlank = file.summary.total === 0 && !source.file?.folder && !file.kind;
    const writer = isTracked(file, scan) && !isBlank ? tracker?.writerFor(file) : undefined;
    const { reading, entries } = file.read(writer?.name);
    let memories = 0;
    for await (const entry of entries) {
      signal?.throwIfAborted();
      reading.hasContestedIds ||= summary.contested.has(entry.draft.id);
      if (summary.isOverwritten(entry)) {
        reading.skip("memory whose id comes again later with other content");
        reading.warn("Some memories share an id, and only the last of each was stored. To keep all, remove the ids.");
      } else {
        await (writer && userOf(entry) === user ? writer.put(entry) : batches.put(userOf(entry), entry));
        memories++;
      }
      if (++done < summary.total) onProgress?.(done, summary.total);
    }
    await writer?.end(reading);

    if (!source.file?.folder) {
      if (memories + reading.ledgers.length === 0) reading.warn("It holds nothing to store.");
      if (writer?.name?.session.includes("/")) {
        reading.warn(`Another note has its name, so its session is ${JSON.stringify(writer.name.session)}.`);
      }
    }
    const skipped = [...reading.skipped].map(([what, count]) => ({ what, count }));
    reports.push({ file: name, format, memories, skipped });
    warnings.push(...[...reading.warnings].map((warning) => `${name}: ${warning}`));
    carried.push(...reading.ledgers);
  }
  await tracker?.finish();
  await batches.finish();
  await writeCarriedLedgers(store, carried, checked);
  onProgress?.(summary.total, summary.total);

  const users = [...batches.written].map(([user, written]) => ({ user, ...written }));
  // Forgetting nothing erases at once the bytes that a write has only deleted.
  if (scan.sync && users.some(({ removed, replaced }) => removed || replaced)) await store.forget(user, { ids: [] });
  if (tracker?.shared) {
    warnings.push(
      `Kept ${tracker.shared} of the memories that left their files: another file that was imported has them.`,
    );
  }
  for (const { user, unsourced } of users.filter(({ unsourced }) => unsourced)) {
    warnings.push(
      `Left out ${unsourced} of the facts of ${namesOf([user])}: a source is missing, has expired or no longer holds the quote.`,
    );
  }
  return { files: reports, users, warnings };
}
