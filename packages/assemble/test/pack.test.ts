import { o200k, roughTokens } from "@agent-memlab/core";
import { defaultLayout } from "@agent-memlab/format";
import { interleave } from "@agent-memlab/retrieve";
import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardMemories } from "../../core/test/awkward-text.ts";
import { pack } from "../src/index.ts";

const seeded = { seed: 1, numRuns: 40 };
const asHits = (memories) => memories.map((memory, index) => ({ memory, query: "q", score: -index }));
const hitsOf = (...texts) => asHits(texts.map((text, index) => ({ id: `m${index}`, text })));
const ids = (hits) => hits.map((hit) => hit.memory.id);
const upTo = (last) => Array.from({ length: last + 1 }, (_, n) => n);

// Dearer for a whole text than for its parts, so that prices alone would overspend.
const superadditive = (text) => Math.ceil(text.length ** 1.2 / 8);

test("invariant: the final text fits the budget, header and separators included", () => {
  const tokenizers = fc.constantFrom(o200k, roughTokens, superadditive);
  const dates = fc.constantFrom("headings", "full", "year", "none");
  const orders = fc.constantFrom("time", "score");
  fc.assert(
    fc.property(awkwardMemories, tokenizers, dates, orders, (memories, tokenizer, dates, order) => {
      const layout = defaultLayout({ tokenizer, dates, order });
      for (const budget of upTo(layout.render(memories).tokens)) {
        const { text, tokens, kept, dropped } = pack(asHits(memories), { budget, layout });
        expect(tokens).toBe(tokenizer(text));
        expect(tokens).toBeLessThanOrEqual(budget);
        expect(kept.length + dropped.length).toBe(memories.length);
      }
    }),
    seeded,
  );
});

test("invariant: a memory is kept whole or dropped", () => {
  fc.assert(
    fc.property(awkwardMemories, fc.nat(60), (memories, budget) => {
      const { text, kept } = pack(asHits(memories), { budget });
      expect(text).toBe(kept.map((hit) => `${hit.memory.text}\n`).join(""));
    }),
    seeded,
  );
});

test("a top hit that is too large is skipped, and each drop says why", () => {
  const { kept, dropped } = pack(hitsOf("word ".repeat(50), "one two three", "four five six", "x"), { budget: 6 });
  expect(ids(kept)).toEqual(["m1", "m3"]);
  expect(dropped.map(({ memory, reason, price }) => [memory.id, reason, price])).toEqual([
    ["m0", "too-large", 51],
    ["m2", "no-room", 4],
  ]);
});

test("nothing kept is an empty text, with no header", () => {
  expect(pack(hitsOf("one two"), { budget: 5, layout: defaultLayout() })).toMatchObject({ text: "", tokens: 0 });
});

test("pins go first, and still cannot break the budget", () => {
  const hits = asHits([
    { id: "best", text: "one two" },
    { id: "huge pin", text: "word ".repeat(50), pinned: true },
    { id: "pin", text: "three four", pinned: true },
  ]);
  expect(ids(pack(hits, { budget: 4 }).kept)).toEqual(["pin"]);
});

test("one identity is kept once", () => {
  const { kept, dropped } = pack(hitsOf("tea", "Tea", "milk"), { budget: 50, identify: (m) => m.text.toLowerCase() });
  expect(ids(kept)).toEqual(["m0", "m2"]);
  expect(dropped[0].reason).toBe("duplicate");
});

test.each([-1, 1.5, Number.NaN, "20", undefined])("a budget of %s is refused", (budget) => {
  expect(() => pack([], { budget })).toThrow(expect.objectContaining({ code: "INVALID_INPUT", field: "budget" }));
});

test("behind the interleaved merge, reservation and padding-last change nothing", () => {
  const list = fc.uniqueArray(fc.tuple(fc.nat(9), fc.nat(20)), { selector: ([n]) => n, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(list, { maxLength: 4 }), (lists) => {
      const memory = (n) => ({ id: `m${n}`, text: "word ".repeat(n + 1) });
      const hits = interleave(
        lists.map((list, q) => list.map(([n, score]) => ({ memory: memory(n), query: `q${q}`, score }))),
      );
      for (const budget of upTo(60)) {
        expect(pack(hits, { budget, reserve: true })).toEqual(pack(hits, { budget }));
        expect(pack(hits, { budget, policy: "padding-last" })).toEqual(pack(hits, { budget }));
      }
    }),
    seeded,
  );
});

test("behind a plain sort, reservation keeps the weaker sub-question's answer", () => {
  const hits = hitsOf("no meat", "likes fish", "at Calico").map((hit, n) => ({
    ...hit,
    query: n < 2 ? "eat" : "work",
  }));
  expect(ids(pack(hits, { budget: 7 }).kept)).toEqual(["m0", "m1"]);
  expect(ids(pack(hits, { budget: 7, reserve: true }).kept)).toEqual(["m0", "m2"]);
});
