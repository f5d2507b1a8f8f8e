import { importLedgers, type Progress, requireFeature, type Store } from "@agent-memlab/core";
import type { Assignment } from "./assign-users.ts";
import { Batches } from "./batches.ts";
import type { Census } from "./census.ts";
import type { CheckedFile } from "./checked-file.ts";
import { namesOf, type Reading } from "./reading.ts";
import type { FileReport, ImportReport } from "./report.ts";
import { FileLedgers } from "./sync/file-ledgers.ts";
import { pathOf, type Survey } from "./sync/survey.ts";
import { Tracker } from "./sync/tracker.ts";

export type Checked = Assignment & {
  user: string;
  files: CheckedFile[];
  census: Census;
  survey: Survey;
  /** Those of the files that a sync has passed over as unchanged. */
  unchangedMemories: number;
  /** All of the user's, if they have been read already. */
  ledgers?: FileLedgers;
  signal?: AbortSignal;
};

/** A plain import keeps no ledger of a larger file, which it would have to hold whole. */
const MOST_TRACKED = 100_000;

/** An export gives back what came from other files. Its own ledger would claim those memories too, for ever. */
const isTracked = ({ source, census }: CheckedFile, { sync }: Survey): boolean =>
  source.file !== undefined && (sync || (!census.hasExported && census.total <= MOST_TRACKED));

async function trackerFor(store: Store, batches: Batches, checked: Checked): Promise<Tracker | undefined> {
  const { user, files, survey } = checked;
  const tracked = files.filter((file) => isTracked(file, survey));
  if (!store.ledgers || !(survey.sync || tracked.length > 0)) return undefined;
  const needsOthers = survey.folders.size > 0 || tracked.some(({ isResumed }) => !isResumed);
  const only = needsOthers ? undefined : tracked.map(({ source }) => pathOf(source));
  const ledgers = checked.ledgers ?? (await FileLedgers.read(store, user, only));
  return new Tracker({ store, user, batches, ledgers }, survey, tracked);
}

/** What the exports among the files knew of recorded chats, learnt facts and synced files. */
async function writeCarriedLedgers(store: Store, lines: Reading["ledgers"], { userOf }: Assignment): Promise<void> {
  for (const user of new Set(lines.map(userOf))) {
    const ledgers = lines.flatMap((line) => (userOf(line) === user ? line.ledgers : []));
    await importLedgers(store, user, ledgers);
  }
}

/** The second pass. It stores text only: vectors can follow at any time. */
export async function writeFiles(store: Store, checked: Checked, onProgress?: Progress): Promise<ImportReport> {
  const { user, files, census, survey, userOf, signal } = checked;
  for (const [feature, field] of census.needs) requireFeature(store, feature, field);
  const batches = new Batches(store);
  if (survey.sync) batches.count(user, { unchanged: checked.unchangedMemories, removed: 0, kept: 0 });
  const tracker = await trackerFor(store, batches, checked);
  const [reports, warnings, carried]: [FileReport[], string[], Reading["ledgers"]] = [[], [...checked.warnings], []];

  let done = 0;
  for (const file of files) {
    const { name, format, source } = file;
    // An export that failed leaves an empty file, and that must erase nothing.
    const isBlank = file.census.total === 0 && !source.file?.folder && !file.kind;
    const writer = isTracked(file, survey) && !isBlank ? tracker?.writerFor(file) : undefined;
    const { reading, entries } = file.read(writer?.name);
    let memories = 0;
    for await (const entry of entries) {
      signal?.throwIfAborted();
      reading.hasContestedIds ||= census.contested.has(entry.draft.id);
      if (census.isOverwritten(entry)) {
        reading.skip("memory whose id comes again later with other content");
        reading.warn("Some memories share an id, and only the last of each was stored. To keep all, remove the ids.");
      } else {
        await (writer && userOf(entry) === user ? writer.put(entry) : batches.put(userOf(entry), entry));
        memories++;
      }
      if (++done < census.total) onProgress?.(done, census.total);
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
  onProgress?.(census.total, census.total);

  const users = [...batches.written].map(([user, written]) => ({ user, ...written }));
  // Forgetting nothing erases at once the bytes that a write has only deleted.
  if (survey.sync && users.some(({ removed, replaced }) => removed || replaced)) await store.forget(user, { ids: [] });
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
