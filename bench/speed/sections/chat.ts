import { type Memlab, openMemory, type Store, type TurnState } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { openSqliteStore } from "agent-memlab/store";
import { withScratchFile } from "../data/cache.ts";
import { NOW, chat as turnsOf } from "../data/chat.ts";
import { USER } from "../data/stores.ts";
import { model, thrifty } from "../data/vectors.ts";
import { atMost, figure, median, p50AndP95, printTable, type Section } from "../report.ts";
import { type Contender, race, timed } from "../timing.ts";

type Message = { role: string; content: string };
type Cost = { prepare: number; record: number };

/** How an application passes its history. */
type Caller = { name: string; parsesAnew?: true; keepsState?: true; isUnknown?: true };

const CALLERS: Caller[] = [
  { name: "The same objects" },
  { name: "The same objects, with state", keepsState: true },
  { name: "New objects", parsesAnew: true },
  { name: "New objects, with state", parsesAnew: true, keepsState: true },
];
const NEWCOMER: Caller = { name: "A chat that the process has not seen", parsesAnew: true, isUnknown: true };

const CHAT = { user: USER, session: "long", format: openaiChat };
const BUDGET = 8000;
const NEWCOMER_TURNS = 4;

class App {
  readonly #replies = turnsOf(1000, 0);
  #state?: TurnState;

  constructor(
    private readonly store: Store,
    private readonly messages: Message[],
  ) {}

  /** One more turn. The caller's own copying is not timed. */
  async turn(question: string, { parsesAnew, keepsState, isUnknown }: Caller): Promise<Cost> {
    // What a process keeps of a chat is kept by the store's object.
    const memory: Memlab = await openMemory({ store: isUnknown ? { ...this.store } : this.store, embedder: model });
    const known: Message[] = parsesAnew ? JSON.parse(JSON.stringify(this.messages)) : this.messages;
    const asked = { role: "user", content: question };
    const answered = { role: "assistant", content: this.#replies.pop()!.text };

    known.push(asked);
    const prepare = await timed(async () => {
      const state = keepsState && this.#state;
      const prepared = await memory.prepare(known, { ...CHAT, budget: BUDGET, now: NOW, state });
      if (prepared.tokens < BUDGET / 10) throw new Error(`Only ${prepared.tokens} tokens for "${question}"`);
      this.#state = prepared.state;
    });
    known.push(answered);
    const record = await timed(async () => {
      const { added } = await memory.record(known, CHAT);
      if (added !== 2) throw new Error(`${added} turns were recorded for "${question}"`);
    });
    if (parsesAnew) this.messages.push(asked, answered);
    await memory.close();
    return { prepare, record };
  }
}

/** Lends an application whose chat of this many messages has been recorded. */
const withApp = <T>(length: number, use: (app: App) => Promise<T>): Promise<T> =>
  withScratchFile(async (path) => {
    const store = await openSqliteStore({ path });
    const messages = turnsOf(length).map(({ text }, i) => ({ role: i % 2 ? "assistant" : "user", content: text }));
    await (await openMemory({ store, embedder: thrifty })).record(messages, { ...CHAT, at: NOW });
    return use(new App(store, messages)).finally(() => store.close());
  });

const timesOf = (costs: Cost[], step: keyof Cost): number[] => costs.map((cost) => cost[step]);
const wholeOf = (costs: Cost[]): number => median(costs.map(({ prepare, record }) => prepare + record));

/** `prepare` and `record` for one more turn, in a short chat and a long one, with the real model. */
export const chat: Section = async ({ small, medium, questions }) => {
  const lengths = [2 * small, 2 * medium] as const;
  const results = await withApp(lengths[0], (short) =>
    withApp(lengths[1], async (long) => {
      const results = [];
      for (const caller of [...CALLERS, NEWCOMER]) {
        const turnIn =
          (app: App): Contender<Cost> =>
          (question) =>
            app.turn(question, caller);
        const turns = caller.isUnknown ? NEWCOMER_TURNS : questions / 10;
        const costs = await race(turns, { short: turnIn(short), long: turnIn(long) });
        results.push({ caller, ...costs, ratio: wholeOf(costs.long) / wholeOf(costs.short) });
      }
      return results;
    }),
  );

  const [short, long] = lengths.map(figure);
  const steps = ["prepare", "record"] as const;
  printTable([
    ["One more turn, ms, p50 / p95", ...steps.flatMap((step) => [`${step}, ${short}`, `${step}, ${long}`]), "Both"],
    ...results.map(({ caller, ratio, ...costs }) => [
      caller.name,
      ...steps.flatMap((step) => [costs.short, costs.long].map((it) => p50AndP95(timesOf(it, step)))),
      `${figure(ratio)}x`,
    ]),
  ]);
  const worst = Math.max(...results.filter(({ caller }) => !caller.isUnknown).map(({ ratio }) => ratio));
  return [atMost(`One more turn in a chat of ${long} messages, against ${short}`, worst, 2)];
};
