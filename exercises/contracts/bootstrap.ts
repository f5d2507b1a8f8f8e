import type { Comparison } from "agent-memlab/eval";
import fc from "fast-check";
import type { Contract } from "../../packages/core/test/contract.ts";
import { assertInputKept, assertSame, assertThat, shown } from "../../packages/core/test/example.ts";

type Result = Pick<Comparison, "difference" | "support" | "verdict">;
type Compare = (scores: number[], baseline: number[]) => Result;

/** Scores are in quarters, which floating point adds exactly. */
type Contest = { scores: number[]; baseline: number[]; summary?: string };

const RESAMPLES = 2000;
// Over four standard errors of a share of 2,000, so that any seed passes.
const TOLERANCE = 0.05;

/** The first questions are won and the next are lost. The rest are ties, half of them missed by both sides. */
function contest(wins: number, losses: number, questions: number): Contest {
  const side = (onWin: number, onLoss: number): number[] =>
    Array.from({ length: questions }, (_, n) => (n < wins ? onWin : n < wins + losses ? onLoss : n % 2));
  const summary = `${questions} questions scored 0 or 1: ${wins} won, ${losses} lost and the rest tied`;
  return { scores: side(1, 0), baseline: side(0, 1), summary };
}

const described = ({ scores, baseline, summary }: Contest): string =>
  scores.length > 12 && summary ? summary : `scores   ${shown(scores)}\nbaseline ${shown(baseline)}`;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** What endless resampling would give: the chance of every total is worked out, one draw at a time. */
function exactSupport(differences: number[]): number {
  const values = [...new Set(differences)].map((value) => {
    return { value, share: differences.filter((other) => other === value).length / differences.length };
  });
  let chances = new Map([[0, 1]]);
  for (const _ of differences) {
    const next = new Map<number, number>();
    for (const [total, chance] of chances) {
      for (const { value, share } of values) next.set(total + value, (next.get(total + value) ?? 0) + chance * share);
    }
    chances = next;
  }
  const lead = sum(differences);
  return sum([...chances].map(([total, chance]) => (total * lead > 0 ? chance : 0)));
}

function assertCompared(compare: Compare, example: Contest, advice: string): Result {
  const { scores, baseline } = example;
  const given = described(example);
  const result = compare([...scores], [...baseline]);
  const { difference, support, verdict } = result ?? {};
  const differences = scores.map((score, question) => score - baseline[question]!);

  const lead = sum(differences) / differences.length;
  const signed = "The difference is the mean of score minus baseline, over all the questions and with its sign.";
  assertThat(Math.abs(difference - lead) < 1e-9, {
    given,
    expected: `a difference of ${lead}`,
    got: difference,
    advice: signed,
  });

  const exact = exactSupport(differences);
  const isClose = Math.abs(support - exact) <= (lead === 0 ? 0 : TOLERANCE);
  assertThat(isClose, { given, expected: `a support near ${exact.toFixed(2)}`, got: support, advice });

  const expected = { support, verdict: support < 0.9 ? "not conclusive" : lead > 0 ? "better" : "worse" };
  const named = "From a support of 0.9 up, the sign of the difference names the winner. Below it, nothing does.";
  assertSame({ given, expected, got: { support, verdict }, advice: named });
  return result;
}

const quarter = fc.integer({ min: 0, max: 8 }).map((quarters) => quarters / 4);
// memlab draws no conclusion from fewer than four questions, which the exercise does not ask for.
const anyContest = fc
  .array(fc.tuple(quarter, quarter), { minLength: 4, maxLength: 24, size: "max" })
  .map((pairs) => ({ scores: pairs.map(([score]) => score), baseline: pairs.map(([, base]) => base) }));

export const bootstrapContract: Contract<Compare> = {
  "a lead of one question is not conclusive"(compare) {
    const advice = "About a third of the resamples miss the one win. Their mean is 0, which does not support a lead.";
    assertCompared(compare, contest(1, 0, 5), advice);
    const last = { scores: [0, 1, 0, 1, 1], baseline: [0, 1, 0, 1, 0] };
    assertCompared(compare, last, "Every question must be as likely to be drawn as any other, the last included.");
  },

  "five wins and no losses are conclusive, however the questions vary"(compare) {
    const advice = "Resample the differences, not each side apart, so that hard questions cancel out.";
    assertCompared(compare, contest(5, 0, 100), advice);
  },

  "losses count against wins"(compare) {
    assertCompared(compare, contest(5, 4, 10), "A resample draws the losses too, and they cancel wins.");
  },

  "a loss is judged as a lead is"(compare) {
    const advice = "Support is the share of means with the same sign as the real one, which is negative here.";
    assertCompared(compare, contest(0, 5, 10), advice);
    assertCompared(compare, contest(0, 1, 10), advice);
  },

  "the size of a difference counts, not only its sign"(compare) {
    const example = { scores: [0.25, 0.25, 0.25, 0.25, 0], baseline: [0, 0, 0, 0, 0.75] };
    assertCompared(
      compare,
      example,
      "One large loss nearly cancels four small wins. Resample the differences as they are.",
    );
  },

  "with no difference, there is no lead to support"(compare) {
    for (const level of [contest(0, 0, 6), contest(2, 2, 6)]) {
      assertCompared(compare, level, "When the real difference is 0, so is the support.");
    }
  },

  "the line between a winner and none is at 0.9"(compare) {
    const advice = "Draw as many differences as there are questions, with replacement.";
    // Their supports run from 0.83 to 0.97.
    for (const wins of [9, 10, 11, 12])
      for (const losses of [4, 5]) assertCompared(compare, contest(wins, losses, 24), advice);
    assertCompared(compare, contest(2, 0, 40), advice);
    assertCompared(compare, contest(40, 30, 250), advice);
  },

  "a support of exactly 0.9 is enough"(compare) {
    // Its support is near 0.9, and each order of its questions draws differently, so some order lands on the line.
    const { scores, baseline } = contest(13, 7, 21);
    const orders = fc.shuffledSubarray([...scores.keys()], { minLength: scores.length });
    for (const order of fc.sample(orders, { seed: 1, numRuns: 200 })) {
      const example = { scores: order.map((n) => scores[n]!), baseline: order.map((n) => baseline[n]!) };
      if (assertCompared(compare, example, "The order of the questions must not matter.").support === 0.9) break;
    }
  },

  "the same scores give the same result"(compare) {
    const example = contest(2, 1, 10);
    const got = Array.from({ length: 4 }, () => compare([...example.scores], [...example.baseline]).support);
    const advice = "The support changed between calls. Seed the random numbers inside the function.";
    assertSame({ given: described(example), expected: got.map(() => got[0]), got, advice });
  },

  "there are 2,000 resamples"(compare) {
    const contests = Array.from({ length: 20 }, (_, n) => contest(2 + (n % 3), 1, 6 + n));
    const supports = contests.map(({ scores, baseline }) => compare(scores, baseline).support);
    const isWhole = (count: number): boolean => Math.abs(count - Math.round(count)) < 1e-6;
    const fewer = Array.from({ length: RESAMPLES - 1 }, (_, n) => n + 1);
    const parts = fewer.find((parts) => supports.every((support) => isWhole(support * parts)));
    const advice = `Every support is a whole number of parts in ${parts}. Take 2,000 resamples, and do not round.`;
    const given = "twenty small contests";
    assertThat(parts === undefined, { given, expected: "supports in steps of 1 / 2000", got: supports, advice });
  },

  "the scores are left as they were": (compare) =>
    assertInputKept({ scores: [1, 0, 1, 1], baseline: [1, 1, 0, 0] }, ({ scores, baseline }) =>
      compare(scores, baseline),
    ),

  "any scores get the support that endless resampling would give"(compare) {
    const advice =
      "Draw as many differences as there are questions, with replacement, and look at the sign of their mean.";
    const property = fc.property(anyContest, (example) => void assertCompared(compare, example, advice));
    fc.assert(property, { seed: 1, numRuns: 25 });
  },
};
