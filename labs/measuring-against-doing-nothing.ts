// Baselines, pairing and the noise floor: npx tsx labs/measuring-against-doing-nothing.ts
import { randomLcg } from "d3-random";
import { COMPARISON_HEADINGS, versus } from "./support/comparison.ts";
import { questions, type Turn, turnCalled, turns } from "./support/conversation.ts";
import { mean, range } from "./support/numbers.ts";
import { percent, section, table } from "./support/print.ts";
import { evidenceKept } from "./support/scoring.ts";
import { bestFirst, byKeyword, byMemlab, byRankFusion, byVector, type Search } from "./support/searches.ts";

const inOrder = (memories: Turn[]): ReturnType<Search> =>
  Promise.resolve(memories.map((memory, place) => ({ memory, query: "", score: -place })));

/** Ignores the question, as a chat window does. */
const newestFirst: Search = () => inOrder(turns.toReversed());
/** Is told the evidence. */
const oracle: Search = (question) => inOrder(questions.find(({ text }) => text === question)!.evidence.map(turnCalled));

const arms = Object.entries({
  "newest first": newestFirst,
  keyword: byKeyword,
  vector: byVector,
  "rank fusion": byRankFusion,
  "memlab's default": byMemlab,
  oracle,
});
const budgets = [50, 100, 400, 3000];
const rows = [];
for (const [name, search] of arms) {
  const scores = await Promise.all(budgets.map((budget) => evidenceKept(search, budget)));
  rows.push([name, ...scores.map((kept) => percent(mean(kept)))]);
}
section(
  "Baselines",
  table([`Evidence kept, ${questions.length} questions`, ...budgets.map((it) => `${it} tokens`)], rows),
);

const keyword = await evidenceKept(byKeyword);
const comparisons = [];
for (const [name, search] of arms.filter(([, search]) => search !== byKeyword && search !== oracle)) {
  comparisons.push(versus(name, await evidenceKept(search), keyword));
}
section("Pairs", table(["Against keyword, at 100 tokens", ...COMPARISON_HEADINGS], comparisons));

const roomier = await evidenceKept(byKeyword, 400);
const mismatched = [...keyword.slice(keyword.length / 4), ...keyword.slice(0, keyword.length / 4)];
section(
  "What pairing buys",
  table(
    ["Keyword at 400 tokens against 100", ...COMPARISON_HEADINGS],
    [versus("each question against itself", roomier, keyword), versus("against another question", roomier, mismatched)],
  ),
);

/** Rank fusion with a little noise on every score. No seed is a better idea than any other. */
function jittered(seed: number): Search {
  const random = randomLcg(seed);
  return async (question) =>
    bestFirst((await byRankFusion(question)).map((hit) => ({ ...hit, score: hit.score * (1 + 0.2 * random()) })));
}

const runs = await Promise.all(range(1, 20).map((seed) => evidenceKept(jittered(seed))));
const ranked = runs.toSorted((a, b) => mean(a) - mean(b));
const [worst, best] = [ranked[0]!, ranked.at(-1)!];
section(
  "The noise floor",
  `${runs.length} runs that differ only in their seed keep from ${percent(mean(worst))} to ${percent(mean(best))}.`,
  table(
    ["Comparison", ...COMPARISON_HEADINGS],
    [
      versus("the second seed against the first", runs[1]!, runs[0]!),
      versus("the best against the worst", best, worst),
    ],
  ),
);
