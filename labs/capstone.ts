// A memory made of the solutions, beside memlab's: npx tsx labs/capstone.ts
import { openMemory, type TurnState } from "agent-memlab";
import { openaiChat, packHistory } from "agent-memlab/history";
import { bm25Ranker, rank } from "agent-memlab/retrieve";
import { CHAT, LIMITS, playChat, prepareWith, transcriptOf } from "../capstone/chat.ts";
import { assemble, openMemlab, USER } from "../capstone/memory.ts";
import type { Message } from "../capstone/parts.ts";
import { hybridRanker } from "../capstone/rank.ts";
import { comparisonTable, scoresOf } from "../capstone/score.ts";
import { solutions } from "../capstone/solutions.ts";
import { NOW } from "./support/conversation.ts";
import { fenced, section, table } from "./support/print.ts";
import { BUDGET, scoreTable } from "./support/scoring.ts";
import { embedder } from "./support/vectors.ts";

const { memory, options } = await assemble(solutions, embedder);
const memlab = await openMemlab(embedder);

const scores = { yours: await scoresOf(memory, BUDGET), memlabs: await scoresOf(memlab, BUDGET) };
section("The score", comparisonTable({ ...scores, budget: BUDGET, bootstrap: solutions.bootstrap }));

const rankers = {
  "with memlab's BM25": hybridRanker({ ...solutions, bm25: bm25Ranker }),
  "with no keyword search": hybridRanker({ ...solutions, bm25: () => () => [] }),
  "with memlab's whole ranking": rank,
};
const swaps: Record<string, number[]> = { yours: scores.yours };
for (const [name, ranker] of Object.entries(rankers)) {
  const swapped = await openMemory({ ...options, rank: ranker });
  swaps[name] = await scoresOf(swapped, BUDGET).finally(swapped.close);
}
section("One swap at a time", scoreTable(swaps));

const question = "Where does Priya live and which train does she take?";
const { text, queries } = await memory.recall(question, { user: USER, budget: BUDGET, now: NOW });
section("A question", `It searched for ${queries.map((query) => `"${query}"`).join(" and ")}`, fenced(text));

const yours = await playChat(memory, prepareWith(solutions.window, options));
let state: TurnState | undefined;
const memlabs = await playChat(memlab, async (messages) => {
  const turn = await memlab.prepare(messages, { ...CHAT, ...LIMITS, now: NOW, state });
  state = turn.state;
  return turn.messages;
});

const tokensIn = async (messages: Message[]): Promise<number> =>
  (await packHistory(messages, { budget: 100_000, format: openaiChat })).tokens;

const rows = [];
for (const [index, { chat, request }] of yours.entries()) {
  const requests = [request, memlabs[index]!.request];
  const fits = await Promise.all(requests.map(async (it) => (await tokensIn(it)) <= LIMITS.budget));
  const leftOut = requests.map((it) => chat.length - it.length);
  rows.push([index + 1, await tokensIn(chat), ...leftOut, fits.every(Boolean) ? "yes" : "no"]);
}

/** `record` dates each turn by the clock, and every run must print the same. */
const lastRequest = (turns: typeof yours): string =>
  fenced(transcriptOf(turns.at(-1)!.request)).replace(/^\d+ \w+ \d{4}$/gm, (date) =>
    new Date(date) > new Date(NOW) ? "(today's date)" : date,
  );

section(
  "A chat",
  table(
    [
      "Turn",
      "Tokens in the whole chat",
      "Messages that yours leaves out",
      "That memlab leaves out",
      `Both within ${LIMITS.budget}`,
    ],
    rows,
  ),
  `Of each request, ${LIMITS.recallBudget} tokens are set aside for recall. Your last one:`,
  lastRequest(yours),
);
section("memlab's request", lastRequest(memlabs));

await memory.close();
await memlab.close();
