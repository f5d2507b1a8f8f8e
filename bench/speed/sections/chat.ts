import { type Memlab, openMemory, type Store, type TurnState } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { openSqliteStore } from "agent-memlab/store";
import { withScratchFile } from "../data/cache.ts";
import { NOW, STOCK_SENTENCES, chat as turnsOf } from "../data/chat.ts";
import { USER } from "../data/stores.ts";
import { model, thrifty } from "../data/vectors.ts";
import { atMost, figure, median, p50AndP95, printTable, type Section } from "../report.ts";
import { race, timed } from "../timing.ts";

type Message = { role: string; content: string };
/** `ranking` is the part of `prepare` that grows with the store, and not with the chat. */
type Cost = { prepare: number; ranking: number; record: number };

/** How an application passes its history. */
type Caller = { name: string; parsesAnew?: true; keepsState?: true; isUnseen?: true };

const CALLERS: Caller[] = [
  { name: "The same objects", keepsState: true },
  { name: "New objects", parsesAnew: true, keepsState: true },
  { name: "New objects, no state", parsesAnew: true },
  { name: "A chat new to the process", parsesAnew: true, isUnseen: true },
];

const CHAT = { user: USER, session: "long", format: openaiChat };
const BUDGET = 8000;
const UNSEEN_TURNS = 4;

class App {
  readonly #replies = turnsOf(1000, 0);
  readonly #remarks = [...STOCK_SENTENCES];
  #memory?: Memlab;
  #state?: TurnState;
  #ranking = 0;

  constructor(
    private readonly store: Store,
    private readonly messages: Message[],
  ) {}

  /** What a process keeps of a chat is kept by the store's object, so a copy of that starts with nothing. */
  #open(): Promise<Memlab> {
    return openMemory({
      store: { ...this.store },
      embedder: model,
      onEvent: ({ steps }) => (this.#ranking = steps.rank ?? this.#ranking),
    });
  }

  /** One more turn. The caller's own copying is not timed. */
  async turn(question: string, { parsesAnew, keepsState, isUnseen }: Caller): Promise<Cost> {
    if (isUnseen || !this.#memory) this.#memory = await this.#open();
    const memory = this.#memory;
    const history: Message[] = parsesAnew ? JSON.parse(JSON.stringify(this.messages)) : this.messages;
    // Bare questions from ten templates would soon crowd the search, and make later turns dearer than earlier ones.
    const asked = { role: "user", content: `${this.#remarks.pop()} ${question}` };
    const answered = { role: "assistant", content: this.#replies.pop()!.text };

    history.push(asked);
    const prepare = await timed(async () => {
      const options = { ...CHAT, budget: BUDGET, now: NOW, state: keepsState && this.#state };
      const { tokens, state } = await memory.prepare(history, options);
      if (tokens < BUDGET / 10) throw new Error(`Only ${tokens} tokens for "${question}"`);
      this.#state = state;
    });
    history.push(answered);
    const record = await timed(async () => {
      const { added } = await memory.record(history, CHAT);
      if (added !== 2) throw new Error(`${added} turns were recorded for "${question}"`);
    });
    if (parsesAnew) this.messages.push(asked, answered);
    return { prepare, ranking: this.#ranking, record };
  }
}

/** Lends an application whose chat of this many messages has been recorded. */
const withApp = <T>(length: number, use: (app: App) => Promise<T>): Promise<T> =>
  withScratchFile(async (path) => {
    const store = await openSqliteStore({ path });
    const messages = turnsOf(length).map(({ text }, i) => ({ role: i % 2 ? "assistant" : "user", content: text }));
    await (await openMemory({ store: { ...store }, embedder: thrifty })).record(messages, { ...CHAT, at: NOW });
    return use(new App(store, messages)).finally(() => store.close());
  });

type Result = { caller: Caller; short: Cost[]; long: Cost[] };

async function measure(short: App, long: App, turns: number): Promise<Result[]> {
  const results: Result[] = [];
  for (const caller of CALLERS) {
    const costs = await race(caller.isUnseen ? UNSEEN_TURNS : turns, {
      short: (question) => short.turn(question, caller),
      long: (question) => long.turn(question, caller),
    });
    results.push({ caller, ...costs });
  }
  return results;
}

const whole = ({ prepare, record }: Cost): number => prepare + record;

const PARTS: Record<string, (cost: Cost) => number> = {
  prepare: ({ prepare }) => prepare,
  record: ({ record }) => record,
  both: whole,
  "both, less ranking": (cost) => whole(cost) - cost.ranking,
};

const ratioOf = ({ short, long }: Result, part: (cost: Cost) => number): number =>
  median(long.map(part)) / median(short.map(part));

/** `prepare` and `record` for one more turn, in a short chat and a long one, with the real model. */
export const chat: Section = async ({ small, medium, questions }) => {
  const results = await withApp(2 * small, (short) =>
    withApp(2 * medium, (long) => measure(short, long, questions / 10)),
  );
  const [short, long] = [figure(2 * small), figure(2 * medium)];
  printTable([
    ["One more turn, ms, p50 / p95", `${short} messages`, `${long} messages`, "Ratio"],
    ...results.flatMap((result) =>
      Object.entries(PARTS).map(([name, part]) => [
        `${result.caller.name}: ${name}`,
        p50AndP95(result.short.map(part)),
        p50AndP95(result.long.map(part)),
        `${figure(ratioOf(result, part))}x`,
      ]),
    ),
  ]);
  const ratios = results.filter(({ caller }) => !caller.isUnseen).map((result) => ratioOf(result, whole));
  return [atMost(`One more turn in a chat of ${long} messages, against ${short}`, Math.max(...ratios), 2)];
};
