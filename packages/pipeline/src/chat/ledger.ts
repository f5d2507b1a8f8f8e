import {
  type ChatLedger,
  type LedgerTurn,
  mergeTurns,
  parseLedger,
  readLedgerPage,
  type Store,
  serialiseLedger,
  type Write,
  writeLedgerPage,
} from "@agent-memlab/core";
import { type Alignment, align } from "./alignment/align.ts";
import { Settled } from "./alignment/settled.ts";
import { type GivenTurn, TurnTree } from "./alignment/tree.ts";
import { type ChatId, chatCache } from "./cache.ts";
import { HistoryDigest } from "./history-digest.ts";
import { turnsFromMemories } from "./missing-ledgers.ts";
import type { ChatTurn } from "./turns.ts";

/** A write costs up to this many turns, and a new process reads a page for each so many. */
const TURNS_PER_PAGE = 256;
const MOST_BYTES = 64_000_000;
const BYTES_PER_TURN = 500;

const bytesOf = (turns: readonly ChatTurn[]): number =>
  turns.reduce((sum, { text }) => sum + text.length + BYTES_PER_TURN, 0);

const isSameGiven = (a: GivenTurn, b: GivenTurn | undefined): boolean =>
  Object.is(a, b) ||
  (a.marks.join() === b?.marks.join() && a.name === b.name && a.id === b.id && a.callsTools === b.callsTools);

/** A chat's ledger in this process, with what was worked out from the last history that it was given. */
export class OpenLedger {
  tree = new TurnTree();
  #stored: ChatLedger = { pages: [], latest: [] };
  #value?: string;
  #version = 0;
  #history: readonly ChatTurn[] = [];
  #historyBytes = 0;
  #settled = new Settled();
  readonly #digest = new HistoryDigest();

  constructor(
    private readonly store: Store,
    private readonly chat: ChatId,
  ) {}

  get bytes(): number {
    return this.#historyBytes + this.tree.turns.length * BYTES_PER_TURN;
  }

  /** Catches up with the store, which any process may have written to. Pages that were read before are not read again. */
  async refresh(): Promise<void> {
    const { store, chat } = this;
    const { version = 0, value } = (await store.ledger(chat.user, chat.session)) ?? {};
    this.#version = version;
    if (value !== undefined && value === this.#value) return;
    const stored = value ? parseLedger(value) : { pages: [], latest: await turnsFromMemories(store, chat) };
    const known = this.#stored;
    const newer = known.pages.every((page, i) => page === stored.pages[i])
      ? await this.#turnsFrom(known.pages.length, stored)
      : undefined;
    // A ledger only grows, unless the store has been put back to an earlier state.
    if (newer && known.latest.every(({ key }, i) => key === newer[i]?.key)) this.tree.merge(newer);
    else {
      this.tree = new TurnTree(await this.#turnsFrom(0, stored));
      this.#settled = new Settled();
    }
    [this.#stored, this.#value] = [stored, value];
  }

  async #turnsFrom(firstPage: number, { pages, latest }: ChatLedger): Promise<LedgerTurn[]> {
    const lists: LedgerTurn[][] = [];
    for (const page of pages.slice(firstPage)) lists.push(await readLedgerPage(this.store, this.chat.user, page));
    return mergeTurns([...lists, latest]);
  }

  /** Names the history that `align` and `digest` are about. */
  setHistory(history: readonly ChatTurn[]): void {
    let common = 0;
    while (common < history.length && isSameGiven(history[common]!, this.#history[common])) common++;
    this.#settled.truncate(common);
    this.#digest.truncate(common);
    this.#historyBytes += bytesOf(history.slice(common)) - bytesOf(this.#history.slice(common));
    this.#history = history;
  }

  align(): Alignment {
    return align(this.tree, this.#history, this.#settled);
  }

  digest(results: readonly { mark: string }[]): string {
    return this.#digest.of(this.#history, results);
  }

  /** Stores the changes to the tree, in one transaction with these memories. */
  async save(memories: Pick<Write, "put" | "remove">): Promise<void> {
    const { store, chat, tree } = this;
    let { pages, latest } = this.#stored;
    // The page is made of what is stored already, so writers who race make the same one.
    if (latest.length >= TURNS_PER_PAGE) {
      [pages, latest] = [[...pages, await writeLedgerPage(store, chat.user, latest)], []];
    }
    const changes = tree.changes();
    const stored = { pages, latest: mergeTurns([latest, changes]) };
    const value = serialiseLedger(stored);
    await store.write(chat.user, { ...memories, ledger: { session: chat.session, version: this.#version + 1, value } });
    tree.revert();
    tree.merge(changes);
    [this.#stored, this.#value] = [stored, value];
  }
}

const cache = chatCache<OpenLedger>(MOST_BYTES, ({ bytes }) => bytes);

/** Lends the chat's ledger as it is stored now. Changes to its tree that `use` does not save are undone. */
export async function withLedger<T>(
  store: Store,
  { user, session }: ChatId,
  history: readonly ChatTurn[],
  use: (ledger: OpenLedger) => T | Promise<T>,
): Promise<T> {
  const chat = { user, session };
  const ledger = cache.take(store, chat) ?? new OpenLedger(store, chat);
  await ledger.refresh();
  ledger.setHistory(history);
  try {
    return await use(ledger);
  } finally {
    ledger.tree.revert();
    cache.put(store, chat, ledger);
  }
}
