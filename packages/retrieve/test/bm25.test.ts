import fc from "fast-check";
import { expect, test } from "vitest";
import { bestByBm25, bm25 } from "../src/bm25.ts";

const REFS = Array.from({ length: 40 }, (_, n) => 3 * n);
const postings = fc.shuffledSubarray(REFS).map((refs) => ({
  refs,
  counts: refs.map((ref) => 1 + (ref % 2)),
  lengths: refs.map((ref) => 5 + (ref % 4)),
  sessions: refs.map(() => 0),
}));

test("the best few are those that a full sort puts first, and of equal scores the later wins", () => {
  const property = fc.property(
    fc.array(postings, { maxLength: 4 }),
    fc.integer({ min: 1, max: 12 }),
    (terms, count) => {
      const search = { terms, size: REFS.length, meanLength: 6, sessionCount: 0 };
      const sorted = Array.from(bm25(REFS, search), (score, n) => ({ ref: REFS[n]!, score }))
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score || b.ref - a.ref);
      expect(bestByBm25(search, count)).toEqual(sorted.slice(0, count).map(({ ref }) => ref));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
