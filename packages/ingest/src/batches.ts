import { renameRestatements, type Store, type Write } from "@agent-memlab/core";
import type { FileEntry } from "./checked-file.ts";
import type { UserReport } from "./report.ts";

type Counts = Omit<UserReport, "user">;

// Large enough to spread the cost of a commit, and small enough that other writers get their turn.
const MOST_MEMORIES = 1000;
const MOST_CHARACTERS = 2_000_000;

/** Gathers memories into transactions, and counts for each user what became of them. */
export class Batches {
  readonly written = new Map<string, Counts>();
  private readonly waiting = new Map<string, FileEntry["draft"][]>();
  /** By user and key, the last value given, if it has no time of its own. */
  private readonly undated = new Map<string, Map<string, FileEntry["draft"]>>();
  private memories = 0;
  private characters = 0;

  constructor(private readonly store: Store) {}

  async put(user: string, { draft, mayRestate }: FileEntry): Promise<void> {
    if (mayRestate) this.undated.set(user, (this.undated.get(user) ?? new Map()).set(draft.key, draft));
    else if (draft.key !== undefined) this.undated.get(user)?.delete(draft.key);
    if (!this.waiting.has(user)) this.waiting.set(user, []);
    this.waiting.get(user)!.push(draft);
    this.memories++;
    this.characters += draft.text.length;
    if (this.memories >= MOST_MEMORIES || this.characters >= MOST_CHARACTERS) await this.flush();
  }

  /** An undated value that was stored before has changed nothing, and yet it is its key's latest: it is stored anew. */
  async finish(): Promise<void> {
    await this.flush();
    for (const [user, byKey] of this.undated) {
      const values = [...byKey.values()];
      const unnamed = values.map(({ id, ...draft }) => draft);
      const restated = await renameRestatements(this.store, user, unnamed, values);
      this.written.get(user)!.unchanged -= restated.length;
      for (const draft of restated) await this.put(user, { draft, mayRestate: false });
    }
    await this.flush();
  }

  /** Writes what is waiting, and the user's part of it in one transaction with these changes. */
  async commit(user: string, write: Write): Promise<void> {
    const put = [...(this.waiting.get(user) ?? []), ...write.put];
    this.waiting.delete(user);
    if (put.length > 0 || write.remove?.length || write.ledger) {
      this.count(user, await this.store.write(user, { ...write, put }));
    }
    await this.flush();
  }

  count(user: string, counts: Partial<Counts>): void {
    const totals = this.written.get(user) ?? { added: 0, replaced: 0, unchanged: 0 };
    for (const name of Object.keys(counts) as (keyof Counts)[]) totals[name] = (totals[name] ?? 0) + counts[name]!;
    this.written.set(user, totals);
  }

  private async flush(): Promise<void> {
    for (const [user, put] of this.waiting) this.count(user, await this.store.write(user, { put }));
    this.waiting.clear();
    this.memories = 0;
    this.characters = 0;
  }
}
