import assert from "node:assert/strict";
import type { Comparison } from "agent-memlab/eval";
import type { Contract } from "../../packages/core/test/contract.ts";

type Compare = (scores: number[], baseline: number[]) => Pick<Comparison, "difference" | "support" | "verdict">;

/** The scores of 100 questions, of which the first are won. The rest are ties, half of them missed by both sides. */
function contest(wins: number): [scores: number[], baseline: number[]] {
  const baseline = Array.from({ length: 100 }, (_, question) => (question < 50 ? 0 : 1));
  return [baseline.map((score, question) => (question < wins ? 1 : score)), baseline];
}

export const bootstrapContract: Contract<Compare> = {
  "a lead of one question is not conclusive"(compare) {
    const { support, verdict } = compare(...contest(1));
    const advice = "A resample misses the one win about 37% of the time, so the support is near 0.63.";
    assert.ok(Math.abs(support - 0.63) < 0.05, `${advice} Yours is ${support}.`);
    assert.equal(verdict, "not conclusive", "A support below 0.9 names no winner.");
  },

  "five wins and no losses are conclusive, however the questions vary"(compare) {
    const [scores, baseline] = contest(5);
    const advice = "Resample the differences, not each side apart, so that hard questions cancel out.";
    assert.equal(compare(scores, baseline).verdict, "better", advice);
    assert.equal(compare(baseline, scores).verdict, "worse", "Swapping the sides must mirror the verdict.");
    assert.equal(compare(scores, baseline).difference.toFixed(2), "0.05", "The difference is the mean over questions.");
  },

  "a system does not beat itself"(compare) {
    const { support, verdict } = compare(...contest(0));
    assert.deepEqual([support, verdict], [0, "not conclusive"], "With no difference, there is no lead to support.");
  },

  "the same scores give the same result"(compare) {
    const supports = new Set(Array.from({ length: 4 }, () => compare(...contest(2)).support));
    assert.equal(supports.size, 1, "The support changed between runs. Seed the random numbers inside the function.");
  },
};
