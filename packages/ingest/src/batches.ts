import type { Store, Written } from "@agent-memlab/core";
import type { Entry } from "./checked-file.ts";

// Large enough to spread the cost of a commit, and small enough that other writers get their turn.
const MOST_MEMORIES = 1000;
const MOST_CHARACTERS = 2_000_000;

/** Gathers memories into transactions, and counts for each user what became of them. */
export class Batches {
  readonly written = new Map<string, Written>();
  private readonly waiting = new Map<string, Entry["draft"][]>();
  private memories = 0;
  private characters = 0;

  constructor(private readonly store: Pick<Store, "write">) {}

  async put(user: string, draft: Entry["draft"]): Promise<void> {
    if (!this.waiting.has(user)) this.waiting.set(user, []);
    this.waiting.get(user)!.push(draft);
    this.memories++;
    this.characters += draft.text.length;
    if (this.memories >= MOST_MEMORIES || this.characters >= MOST_CHARACTERS) await this.flush();
  }

  async flush(): Promise<void> {
    for (const [user, put] of this.waiting) {
      const { added, replaced, unchanged } = await this.store.write(user, { put });
      const before = this.written.get(user) ?? { added: 0, replaced: 0, unchanged: 0 };
      this.written.set(user, {
        added: before.added + added,
        replaced: before.replaced + replaced,
        unchanged: before.unchanged + unchanged,
      });
    }
    this.waiting.clear();
    this.memories = 0;
    this.characters = 0;
  }
}
