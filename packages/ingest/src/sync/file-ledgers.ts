import {
  entryKey,
  type FileLedger,
  fileLedgerName,
  type Ledger,
  parseFileLedger,
  type Store,
  serialiseFileLedger,
  type Write,
} from "@agent-memlab/core";
import { fromLine, type LedgerEntry } from "./entries.ts";

/** The ledgers of the files that one user has imported, each by the digest of its path. */
export class FileLedgers {
  private readonly stored = new Map<string, Ledger & { file: FileLedger }>();
  /** By a memory's key, the entry of each file that gave it. Most syncs never ask. */
  private holders: Map<string, Map<string, string>> | undefined;

  /** With `only`, of those paths alone. */
  static async read(store: Store, user: string, only?: readonly string[]): Promise<FileLedgers> {
    const ledgers = new FileLedgers();
    const rows = only
      ? await Promise.all(only.map((path) => store.ledger(user, fileLedgerName(path))))
      : await store.ledgers!(user);
    for (const row of rows) {
      const file = row && parseFileLedger(row.value);
      if (file) ledgers.stored.set(file.path, { ...row, file });
    }
    return ledgers;
  }

  get(path: string): FileLedger | undefined {
    return this.stored.get(path)?.file;
  }

  all(): FileLedger[] {
    return Array.from(this.stored.values(), ({ file }) => file);
  }

  /** The files that gave this memory. There may be several: copies of a note, or exports of the same chats. */
  holding(key: string): FileLedger[] {
    if (!this.holders) {
      this.holders = new Map();
      for (const file of this.all()) this.index(file);
    }
    return Array.from(this.holders.get(key)?.keys() ?? [], (path) => this.get(path)!);
  }

  /** What some other file than these knows of a memory. */
  entryElsewhere(key: string, own: readonly (FileLedger | undefined)[]): LedgerEntry | undefined {
    const other = this.holding(key).findLast((file) => !own.includes(file));
    return other && fromLine(this.holders!.get(key)!.get(other.path)!);
  }

  /** Takes the place of the file's ledger here, and gives the write that does so in the store, unless it is the same. */
  replace(file: FileLedger): Write["ledger"] {
    const old = this.stored.get(file.path);
    const next = { version: (old?.version ?? 0) + 1, value: serialiseFileLedger(file) };
    if (next.value === old?.value) return undefined;
    this.stored.set(file.path, { ...next, file });
    if (this.holders) {
      for (const line of old?.file.entries ?? []) this.holders.get(entryKey(line))?.delete(file.path);
      this.index(file);
    }
    return { ...next, session: fileLedgerName(file.path) };
  }

  private index({ path, entries }: FileLedger): void {
    for (const line of entries) {
      const key = entryKey(line);
      this.holders!.set(key, (this.holders!.get(key) ?? new Map()).set(path, line));
    }
  }
}
