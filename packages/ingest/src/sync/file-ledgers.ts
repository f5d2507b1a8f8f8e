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

/** The ledgers of the files that one user has imported, each by the digest of its path. */
export class FileLedgers {
  private readonly stored = new Map<string, Ledger & { file: FileLedger }>();
  /** By a memory's key, the files that gave it. Most syncs never ask. */
  private holders: Map<string, Set<string>> | undefined;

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

  /** The other files that gave this memory too: a copy of a note, or a later export of the same chats. */
  othersHolding(key: string, ...own: (FileLedger | undefined)[]): FileLedger[] {
    if (!this.holders) {
      this.holders = new Map();
      for (const file of this.all()) this.index(file);
    }
    const paths = [...(this.holders.get(key) ?? [])];
    return paths.filter((path) => !own.some((file) => file?.path === path)).map((path) => this.get(path)!);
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
    for (const key of entries.map(entryKey)) this.holders!.set(key, (this.holders!.get(key) ?? new Set()).add(path));
  }
}
