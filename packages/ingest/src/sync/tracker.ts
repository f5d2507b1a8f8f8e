import { entryKey, type FileLedger, type Store, supports, type Write } from "@agent-memlab/core";
import type { Batches } from "../batches.ts";
import type { CheckedFile, FileEntry } from "../checked-file.ts";
import type { FileReading, NoteName } from "../reading.ts";
import { digestOf, fromLine, keyOf, type LedgerEntry, ledgerEntryOf, toLine } from "./entries.ts";
import type { FileLedgers } from "./file-ledgers.ts";
import { deletedFiles, findMoves, formerFolders } from "./moves.ts";
import { NoteNames } from "./note-names.ts";
import { reconcile } from "./reconcile.ts";
import { type DiskScan, foldersOf, pathOf, stampOf, subfoldersOf } from "./scan.ts";

/** Takes the user's entries of one file, and at its end writes its ledger. */
export type FileWriter = {
  name?: NoteName;
  put(entry: FileEntry): Promise<void>;
  end(reading: FileReading): Promise<void>;
};

/** What the ledgers knew of a file, and which of them are its own. */
type Before = { entries: string[]; own: (FileLedger | undefined)[] };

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
  private readonly moved: Set<FileLedger>;
  private readonly names: NoteNames;

  constructor(
    private readonly target: Target,
    private readonly scan: DiskScan,
    files: readonly CheckedFile[],
  ) {
    const { ledgers } = target;
    this.deleted = scan.sync ? deletedFiles(ledgers, scan) : [];
    this.moves = findMoves(files, ledgers, this.deleted);
    this.moved = new Set(this.moves.values());
    const gone = new Set([...this.deleted, ...this.moved].map(({ path }) => path));
    this.names = new NoteNames(ledgers, files, scan.present, gone);
  }

  writerFor(file: CheckedFile): FileWriter {
    const { batches, ledgers, user } = this.target;
    const { sync } = this.scan;
    const path = pathOf(file.source);
    const [own, movedFrom] = [ledgers.get(path), this.moves.get(file)];
    // Its path may have been that of a file which has moved away, or which it was moved over.
    const stayed = own && !this.moved.has(own) ? own : undefined;
    const before = { entries: [...(movedFrom?.entries ?? []), ...(stayed?.entries ?? [])], own: [own, movedFrom] };
    const name = file.kind === "notes" ? this.names.nameOf(file, before.entries, stayed?.note?.depth) : undefined;
    const [found, given]: [FileEntry[], Map<string, string>] = [[], new Map()];

    const put = async (read: FileEntry): Promise<void> => {
      const entry = name ? { ...read, draft: { ...read.draft, id: name.idFor(read.draft.id) } } : read;
      if (sync) return void found.push(entry);
      given.set(keyOf(entry.draft.id), toLine(ledgerEntryOf(entry)));
      await batches.put(user, entry);
    };

    const end = async (reading: FileReading): Promise<void> => {
      const transcript = file.kind === "transcript" || stayed?.transcript;
      const stale = sync ? [] : before.entries.filter((line) => !given.has(entryKey(line)));
      const { entries, ...write } = sync
        ? await this.bringUpToDate(found, before, reading, transcript)
        : { put: [], entries: [...given.values(), ...stale] };
      if (!sync && entries.length === 0) return;
      const place = { inode: file.source.file!.inode, subfolders: subfoldersOf(file.source) };
      const ledger = ledgers.replace({
        path,
        folders: foldersOf(file.source, stayed),
        synced: sync || (stayed ?? movedFrom)?.synced,
        transcript,
        note: name && { session: digestOf(name.session), depth: name.depth },
        entries,
        // With no stamp, the next sync reads the file again.
        disk:
          stale.length > 0 || reading.hasContestedIds
            ? place
            : { ...place, stamp: stampOf(file.source, this.scan), resume: reading.resume },
      });
      await batches.commit(user, { ...write, ledger });
      if (movedFrom && ledgers.get(movedFrom.path) === movedFrom) {
        await batches.commit(user, { put: [], ledger: this.emptied(movedFrom) });
      }
    };
    return { name, put, end };
  }

  /** Deleted files come last, so that what another file has taken over from one is known to be held. */
  async finish(): Promise<void> {
    const { batches, ledgers, user } = this.target;
    const { sync, folders } = this.scan;
    for (const file of this.deleted.filter((ledger) => !this.moved.has(ledger))) {
      const { entries, ...write } = await this.bringUpToDate([], { entries: file.entries, own: [file] });
      // With the inode, what the person changed is known again if the file comes back under another name.
      const ledger = this.emptied(file, { entries, disk: { inode: file.disk?.inode } });
      await batches.commit(user, { ...write, ledger });
    }
    for (const former of sync ? formerFolders(ledgers, this.scan) : []) {
      await batches.commit(user, { put: [], ledger: this.emptied(former) });
    }
    // A folder's own ledger says that its files are synced, so that theirs need not be written again to say so.
    for (const [path, inode] of folders) {
      const synced = sync || ledgers.get(path)?.synced;
      const ledger = ledgers.replace({ path, folders: [], synced, entries: [], disk: { inode } });
      await batches.commit(user, { put: [], ledger });
    }
  }

  private emptied({ path }: FileLedger, left: Partial<FileLedger> = {}): Write["ledger"] {
    return this.target.ledgers.replace({ path, folders: [], synced: this.scan.sync, entries: [], ...left });
  }

  /** Of a transcript, only the turns that were rewound have left. The others are unread, or were cleaned away. */
  private async bringUpToDate(
    found: FileEntry[],
    before: Before,
    { abandoned = [], invisible = [], isResumed = false }: Partial<FileReading> = {},
    isTranscript = false,
  ): Promise<Write & { entries: string[] }> {
    const { store, user, batches, ledgers } = this.target;
    const mentioned = new Set([...found.map(({ draft }) => draft.id), ...abandoned]);
    const [compared, others]: [string[], string[]] = [[], []];
    for (const line of before.entries) (!isTranscript || mentioned.has(entryKey(line)) ? compared : others).push(line);

    const elsewhere = (key: string): LedgerEntry | undefined =>
      isResumed ? undefined : ledgers.entryElsewhere(key, before.own);
    const versions = { found, invisible, before: compared.map(fromLine), elsewhere, isResumed, isTranscript };
    const plan = await reconcile(store, user, versions);
    for (const draft of plan.add) await batches.put(user, { draft, mayRestate: false });
    batches.count(user, { unchanged: plan.unchanged, removed: plan.remove.length, kept: plan.kept });
    this.shared += plan.shared;
    return {
      put: plan.replace,
      remove: plan.remove.map(({ id }) => id),
      // A correction that comes between the reading and the writing then fails the write, which is tried again.
      expected: supports(store, "facts") ? [...plan.replaced, ...plan.remove] : undefined,
      entries: others.concat(plan.entries.map(toLine)),
    };
  }
}
