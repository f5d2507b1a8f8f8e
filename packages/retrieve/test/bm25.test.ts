import fc from "fast-check";
import { expect, test } from "vitest";
import { bestByBm25, bm25, offerBm25, rarity, saturate, sessionBm25 } from "../src/bm25.ts";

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

const SIZE = 50_000;
const EVERY_REF = Array.from({ length: SIZE }, (_, ref) => ref);
const scramble = (number) => Math.imul(number, 0x9e3779b1) >>> 8;

const ORDERS = {
  rising: (refs) => refs,
  "with edits at the end": (refs) => refs.filter((ref) => ref % 997).concat(refs.filter((ref) => ref % 997 === 0)),
  falling: (refs) => refs.toReversed(),
  scrambled: (refs) => refs.toSorted((a, b) => scramble(a) - scramble(b)),
};

test.each(Object.entries(ORDERS))("among many memories, each holder is offered once with its score: %s", (_, order) => {
  const terms = [1, 3, 40, 9000, 2 ** 30].map((every) => {
    const refs = order(EVERY_REF.filter((ref) => scramble(ref + every) % every === 0));
    return { refs, counts: refs.map((ref) => 1 + (ref % 3)), lengths: refs.map((ref) => 3 + (ref % 40)), sessions: [] };
  });
  for (const some of [terms, terms.slice(1), terms.slice(3)]) {
    const search = { terms: some, size: SIZE, meanLength: 22, sessionCount: 0 };
    const offered = new Float32Array(SIZE);
    offerBm25(search, { offer: (ref, score) => (offered[ref] += score) });
    expect(bm25(EVERY_REF, search).findIndex((score, ref) => score !== offered[ref])).toBe(-1);
    expect(offered.filter(Boolean)).toHaveLength(new Set(some.flatMap(({ refs }) => refs)).size);
  }
});

test("a session is scored as one document, by its terms' rarity among all sessions", () => {
  const term = (sessions, counts) => ({ refs: sessions.map((_, ref) => ref), sessions, counts, lengths: counts });
  const terms = [term([1, 0, 2, 1, 9000], [1, 5, 1, 2, 1]), term([2], [1])];
  const scores = sessionBm25([0, 1, 1, 2, 3], { terms, size: 50, meanLength: 5, sessionCount: 10 });
  expect([...scores]).toEqual([
    [1, rarity(3, 10) * saturate(3)],
    [2, rarity(3, 10) + rarity(1, 10)].map((value) => expect.closeTo(value)),
  ]);
});
