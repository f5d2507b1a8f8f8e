// One ranking for two kinds of message: npx tsx labs/requests-are-not-questions.ts
import { evaluate, type Indexer } from "agent-memlab/eval";
import { bm25Ranker, type Hit, type Rank } from "agent-memlab/retrieve";
import { chats, evidenceOf, kinds } from "./support/assistant-chats.ts";
import { COMPARISON_HEADINGS, versus } from "./support/comparison.ts";
import { type Question, spoken } from "./support/conversation.ts";
import { intentOf, meaningOf, rankingFor } from "./support/intent.ts";
import { mean, sum } from "./support/numbers.ts";
import { percent, section, table } from "./support/print.ts";
import { cosine, embedder } from "./support/vectors.ts";

const BUDGETS = [100, 300];

const byKeyword = bm25Ranker(chats.memories);
const leadsToChat = (message: Question): boolean =>
  byKeyword(message.text)[0]?.memory.session === evidenceOf(message).session;
section(
  "Two kinds of message",
  `${chats.memories.length} turns of one person's chats with an assistant.`,
  table(
    ["Kind", "For example", "Its evidence", "Best keyword match is in that chat"],
    Object.entries(kinds).map(([kind, messages]) => [
      kind,
      messages[0]!.text,
      evidenceOf(messages[0]!).text,
      `${messages.filter(leadsToChat).length} of ${messages.length}`,
    ]),
  ),
);

const ownTurns: Indexer = {
  async index() {
    const own = chats.memories.filter(({ speaker }) => speaker === "user");
    const vectors = await embedder.embed(own.map(spoken), "document");
    return async (text) => {
      const [asked] = await embedder.embed([text], "query");
      return own.map(({ id }, i) => ({ id, score: cosine(asked!, vectors[i]!) })).sort((a, b) => b.score - a.score);
    };
  },
};

/** Keeps each message's hits at the first budget, with what every signal added to them. */
function watched(rank: Rank): { rank: Rank; hits: Map<string, Hit[]> } {
  const hits = new Map<string, Hit[]>();
  return {
    hits,
    async rank(queries, corpus, options) {
      const lists = await rank(queries, corpus, { ...options, explain: true });
      if (options.budget === BUDGETS[0]) for (const [i, { text }] of queries.entries()) hits.set(text, lists[i]!);
      return lists;
    },
  };
}

const asQuestion = watched(rankingFor("past"));
const asRequest = watched(rankingFor("request"));
const report = await evaluate(
  { name: "chats", conversations: [chats] },
  {
    budgets: BUDGETS,
    embedder,
    cache: false,
    arms: {
      "vectors, own turns": ownTurns,
      "all as questions": { rank: asQuestion.rank },
      "all as requests": { rank: asRequest.rank },
    },
  },
);

const found = (arm: string, messages: Question[], budget: number): number[] =>
  messages.map(({ text }) => report.questions.find((it) => it.text === text)!.recall[arm]![BUDGETS.indexOf(budget)]!);

const columns = BUDGETS.flatMap((budget) =>
  Object.entries(kinds).map(([kind, messages]) => ({ title: `${kind}, ${budget} tokens`, messages, budget })),
);
section(
  "Evidence kept",
  table(
    ["Ranking", ...columns.map(({ title }) => title)],
    ["BM25", "vectors", "vectors, own turns", "all as questions", "all as requests", "memlab"].map((arm) => [
      arm,
      ...columns.map(({ messages, budget }) => `${sum(found(arm, messages, budget))} of ${messages.length}`),
    ]),
  ),
);

const pairs = [
  ["all as questions", "vectors"],
  ["memlab", "all as questions"],
] as const;
section(
  "Wins and losses",
  ...pairs.map(([arm, baseline]) =>
    table(
      [`"${arm}" against "${baseline}"`, ...COMPARISON_HEADINGS],
      columns.map(({ title, messages, budget }) =>
        versus(title, found(arm, messages, budget), found(baseline, messages, budget)),
      ),
    ),
  ),
);

// Each request's evidence, and the wrong turn that the ranking for questions put above it.
const upsets = kinds.requests.flatMap((request) => {
  const hits = asQuestion.hits.get(request.text) ?? [];
  const [right, wrong] = [evidenceOf(request).id, hits[0]?.memory.id];
  return wrong !== right && hits.some((hit) => hit.memory.id === right) ? [{ text: request.text, right, wrong }] : [];
});

/** What a signal adds to the wrong turn, less what it adds to the evidence, on average. */
function pull(signal: string, { hits }: typeof asQuestion): number {
  const added = (text: string, id?: string): number =>
    hits.get(text)!.find((hit) => hit.memory.id === id)?.signals?.[signal] ?? 0;
  return mean(upsets.map(({ text, right, wrong }) => added(text, wrong) - added(text, right)));
}

const signals = [...new Set([...asRequest.hits.values()].flat().flatMap((hit) => Object.keys(hit.signals!)))];
const strongest = (ranking: typeof asQuestion, sign: number, count: number): string[] =>
  signals.toSorted((a, b) => sign * (pull(b, ranking) - pull(a, ranking))).slice(0, count);
const signed = (value: number): string => (value > 0 ? "+" : "") + value.toFixed(2);
section(
  "Which signals mislead",
  `For ${upsets.length} requests, the ranking for questions reached the evidence and put another turn first.`,
  table(
    ["Signal", "Says of a turn that", "As a question", "As a request"],
    [...new Set([...strongest(asQuestion, 1, 4), ...strongest(asRequest, -1, 3)])].map((signal) => [
      `\`${signal}\``,
      meaningOf(signal)!,
      signed(pull(signal, asQuestion)),
      signed(pull(signal, asRequest)),
    ]),
  ),
);

const readings = await Promise.all(
  chats.questions.map(async (message) => {
    const chances = await intentOf(message.text);
    const [likeliest] = Object.entries(chances).reduce((best, next) => (next[1] > best[1] ? next : best));
    return { message, chances, likeliest };
  }),
);
const intents = Object.keys(readings[0]!.chances);
const kept = (arm: string, message: Question): string => (found(arm, [message], BUDGETS[0]!)[0] ? "kept" : "missed");
section(
  "Telling them apart",
  table(
    ["Likeliest intent", ...intents],
    Object.entries(kinds).map(([kind, messages]) => [
      kind,
      ...intents.map(
        (intent) => readings.filter((it) => messages.includes(it.message) && it.likeliest === intent).length,
      ),
    ]),
  ),
  table(
    ["Question that was taken for a request or a profile", "past", "request", "profile", "All as questions", "memlab"],
    readings
      .filter(({ message, likeliest }) => kinds.questions.includes(message) && /request|profile/.test(likeliest))
      .map(({ message, chances }) => [
        message.text,
        ...[chances.past, chances.request, chances.profile].map(percent),
        kept("all as questions", message),
        kept("memlab", message),
      ]),
  ),
);
