import { entryKey, type FileLedger, type Store, supports, type Write } from "@agent-memlab/core";
import type { Batches } from "../batches.ts";
import type { CheckedFile, Entry } from "../checked-file.ts";
import type { NoteName, Reading } from "../reading.ts";
import { digestOf, fromLine, keyOf, type LedgerEntry, ledgerEntryOf, toLine } from "./entries.ts";
import type { FileLedgers } from "./file-ledgers.ts";
import { findMoves } from "./moves.ts";
import { NoteNames } from "./note-names.ts";
import { reconcile } from "./reconcile.ts";
import { foldersOf, isDeleted, pathOf, type Survey, stampOf, subfoldersOf } from "./survey.ts";

/** Takes the user's entries of one file, and at its end writes its ledger. */
export type FileWriter = {
  name?: NoteName;
  put(entry: Entry): Promise<void>;
  end(reading: Reading): Promise<void>;
};

type Target = { store: Store; user: string; batches: Batches; ledgers: FileLedgers };

/**
 * Keeps each file's ledger in step with what is stored from it. A plain import stores everything and only adds to the
 * ledger, so that a later sync knows what came from where. A sync stores what `reconcile` says.
 */
export class Tracker {
  /** Memories that left their file, and stay because another file gave them too. */
  shared = 0;
  private readonly deleted: FileLedger[];
  private readonly moves: Map<CheckedFile, FileLedger>;
  private readonly names: NoteNames;
  private readonly entriesByKey = new WeakMap<FileLedger, Map<string, string>>();

  constructor(
    private readonly target: Target,
    private readonly survey: Survey,
    files: readonly CheckedFile[],
  ) {
    const { ledgers } = target;
    const { present, sync } = survey;
    this.deleted = sync ? ledgers.all().filter((ledger) => isDeleted(ledger, survey)) : [];
    const newcomers = files.filter(({ source }) => source.file && !ledgers.get(pathOf(source))?.entries.length);
    this.moves = findMoves(newcomers, ledgers, present, this.deleted);
    const gone = new Set([...this.deleted, ...this.moves.values()].map(({ path }) => path));
    this.names = new NoteNames(ledgers, files, present, gone);
  }

  writerFor(file: CheckedFile): FileWriter {
    const { batches, ledgers, user } = this.target;
    const { sync } = this.survey;
    const path = pathOf(file.source);
    const movedFrom = this.moves.get(file);
    const before = movedFrom ?? ledgers.get(path);
    const name = file.kind === "notes" ? this.names.nameOf(file, path, before) : undefined;
    const [found, given]: [Entry[], Map<string, string>] = [[], new Map()];

    const put = async (read: Entry): Promise<void> => {
      const entry = name ? { ...read, draft: { ...read.draft, id: name.idFor(read.draft.id) } } : read;
      if (sync) return void found.push(entry);
      given.set(keyOf(entry.draft.id), toLine(ledgerEntryOf(entry)));
      await batches.put(user, entry);
    };

    const end = async (reading: Reading): Promise<void> => {
      const transcript = file.kind === "transcript" || before?.transcript;
      const stale = sync ? [] : (before?.entries ?? []).filter((line) => !given.has(entryKey(line)));
      const { entries, ...write } = sync
        ? await this.bringUpToDate(found, before, transcript && reading)
        : { put: [], entries: [...given.values(), ...stale] };
      if (!sync && entries.length === 0) return;
      const place = { inode: file.source.file!.inode, subfolders: subfoldersOf(file.source) };
      const ledger = ledgers.replace({
        path,
        folders: foldersOf(file.source, movedFrom ? undefined : before),
        synced: sync || before?.synced,
        transcript,
        note: name && { session: digestOf(name.session), depth: name.depth },
        entries,
        // With no stamp, the next sync reads the file, and removes what is stale.
        disk: stale.length > 0 ? place : { ...place, stamp: stampOf(file.source, this.survey), resume: reading.resume },
      });
      await batches.commit(user, { ...write, ledger });
      if (movedFrom) await batches.commit(user, { put: [], ledger: this.emptied(movedFrom, []) });
    };
    return { name, put, end };
  }

  /** Deleted files come last, so that what another file has taken over from one is known to be held. */
  async finish(): Promise<void> {
    const { batches, ledgers, user } = this.target;
    const moved = new Set(this.moves.values());
    for (const before of this.deleted.filter((ledger) => !moved.has(ledger))) {
      const { entries, ...write } = await this.bringUpToDate([], before);
      await batches.commit(user, { ...write, ledger: this.emptied(before, entries) });
    }
    // A folder's own ledger says that its files are synced, so that theirs need not be written again to say so.
    for (const path of this.survey.sync ? this.survey.folders : []) {
      await batches.commit(user, {
        put: [],
        ledger: ledgers.replace({ path, folders: [], synced: true, entries: [] }),
      });
    }
  }

  private emptied({ path }: FileLedger, entries: string[]): Write["ledger"] {
    return this.target.ledgers.replace({ path, folders: [], synced: this.survey.sync, entries });
  }

  /** Of a transcript, only the turns that were rewound have left. The others are unread, or were cleaned away. */
  private async bringUpToDate(
    found: Entry[],
    before: FileLedger | undefined,
    transcript?: Reading,
  ): Promise<Write & { entries: string[] }> {
    const { store, user, batches } = this.target;
    const mentioned = new Set([...found.map(({ draft }) => draft.id), ...(transcript?.abandoned ?? [])]);
    const [concerned, settled]: [string[], string[]] = [[], []];
    for (const line of before?.entries ?? [])
      (!transcript || mentioned.has(entryKey(line)) ? concerned : settled).push(line);

    const isResumed = transcript?.isResumed === true;
    const elsewhere = (key: string): LedgerEntry | undefined => (isResumed ? undefined : this.elsewhere(key, before));
    const plan = await reconcile(store, user, { found, before: concerned.map(fromLine), elsewhere, isResumed });
    for (const draft of plan.add) await batches.put(user, { draft, mayRestate: false });
    batches.count(user, { unchanged: plan.unchanged, removed: plan.remove.length, overruled: plan.overruled });
    this.shared += plan.shared;
    return {
      put: plan.replace,
      remove: plan.remove,
      // A correction that comes between the reading and the writing then fails the write, which is tried again.
      expected: supports(store, "facts") ? plan.expected : undefined,
      entries: settled.concat(plan.entries.map(toLine)),
    };
  }

  private elsewhere(key: string, own: FileLedger | undefined): LedgerEntry | undefined {
    const other = this.target.ledgers.othersHolding(key, own).at(-1);
    if (!other) return undefined;
    if (!this.entriesByKey.has(other)) {
      this.entriesByKey.set(other, new Map(other.entries.map((line) => [entryKey(line), line])));
    }
    return fromLine(this.entriesByKey.get(other)!.get(key)!);
  }
}
