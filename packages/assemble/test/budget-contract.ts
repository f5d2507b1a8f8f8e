import { o200k, roughTokens } from "@agent-memlab/core";
import { defaultLayout } from "@agent-memlab/format";
import fc from "fast-check";
import { awkwardMemories } from "../../core/test/awkward-text.ts";
import type { Contract } from "../../core/test/contract.ts";
import { assertSame, assertThat, shown } from "../../core/test/example.ts";
import {
  anyCase,
  asHits,
  assertDrops,
  assertKeeps,
  assertText,
  type Case,
  described,
  hit,
  hitsOf,
  layoutOf,
  outcomeOf,
  type Pack,
  packCase,
  texts,
  upTo,
  wellFormed,
} from "./packer-examples.ts";

// Dearer for a whole text than for its parts, so that prices alone would overspend.
const superadditive = (text: string): number => Math.ceil(text.length ** 1.2 / 8);

const FRESH_TEXT = "Render again after you give up a hit, and return that text with that count.";

/** A packer may go on to fill the room that it has freed, so only the start of what it keeps is fixed. */
export function assertGivesUpTheLast(pack: Pack, example: Case, queue = example.hits): void {
  const { hits, budget } = example;
  const given = described(example);
  const { kept, dropped, tokens } = packCase(pack, example);
  const advice = "Prices are only a forecast. Count what you render.";
  assertThat(tokens <= budget, { given, expected: `at most ${budget} tokens`, got: tokens, advice });
  assertText(pack, example, FRESH_TEXT);

  const taken = outcomeOf(queue, example).kept;
  const fits = (count: number): boolean =>
    layoutOf(example).render(taken.slice(0, count).map((hit) => hit.memory)).tokens <= budget;
  const expected = texts(taken.slice(0, upTo(taken.length).findLast(fits)));
  const got = texts(kept).slice(0, expected.length);
  assertSame({ given, expected, got, advice: "Give up the hits that were taken last, and no more than you must." });
  const all = texts([...kept, ...dropped]).sort();
  assertSame({ given, expected: texts(hits).sort(), got: all, advice: "Every hit is either kept or dropped, once." });
}

export const hardBudget: Contract<Pack> = {
  "when the whole costs more than its parts, the last hit taken is given up"(pack) {
    const example = { hits: hitsOf("tea", "jam", "rye"), budget: 3, join: 1 };
    const advice = "The prices come to 3, but all three render at 5, and two at 3. Count what you render.";
    assertKeeps(pack, example, ["tea", "jam"], advice);
    assertText(pack, example, FRESH_TEXT);
  },

  "the last is given up, whatever its score or size"(pack) {
    const hits = [hit("works at Calico", 1), hit("no nuts", 5), hit("runs", 9)];
    const advice = "The order of the hits says which matter most. Give up the last that you took.";
    assertKeeps(pack, { hits, budget: 7, join: 1 }, ["works at Calico", "no nuts"], advice);
  },

  "as many are given up as it takes"(pack) {
    const advice = "One may not be enough. Count again after each hit that you give up.";
    assertKeeps(pack, { hits: hitsOf(..."abcdef"), budget: 6, join: 4 }, ["a", "b"], advice);
  },

  "a hit that is given up is reported"(pack) {
    const example = { hits: hitsOf("tea", "has a very old dog", "no nuts"), budget: 4, join: 2 };
    const dropped = ["has a very old dog: too-large, 5", "no nuts: no-room, 2"];
    assertDrops(pack, example, dropped, "Add what you give up to `dropped`, with its price and its reason.");
    const underHeader = { hits: hitsOf("tea", "jam"), budget: 4, header: 2, join: 1 };
    assertDrops(pack, underHeader, ["jam: no-room, 1"], "Report the price that it had at its turn, and not alone.");
  },

  "a hit that would just fit alone is not too large"(pack) {
    const layout = { ...layoutOf({}), price: () => 1 };
    const given = 'a budget of 2, and "tea" and "no nuts", which are priced at 1 each but render at 1 and 2';
    const { dropped } = wellFormed(pack(hitsOf("tea", "no nuts"), { budget: 2, layout }), given);
    const got = { reasons: dropped.map(({ reason }) => reason) };
    assertSame({
      given,
      expected: { reasons: ["no-room"] },
      got,
      advice: "Too large means over the budget, not at it.",
    });
  },

  "even the only hit is given up"(pack) {
    const layout = { ...layoutOf({}), price: () => 1 };
    const given = 'a budget of 2, and one hit, "has a dog", which is priced at 1 but renders at 3';
    const { text, tokens, dropped } = wellFormed(pack(hitsOf("has a dog"), { budget: 2, layout }), given);
    const got = { text, tokens, reasons: dropped.map(({ reason }) => reason) };
    const advice = "The budget holds even if nothing is left. A hit is too large if its text alone renders over it.";
    assertSame({ given, expected: { text: "", tokens: 0, reasons: ["too-large"] }, got, advice });
  },

  "there is no limit on how many are given up": (pack) =>
    assertGivesUpTheLast(pack, { hits: hitsOf(...upTo(149).map((n) => `f${n}`)), budget: 150, join: 9 }),

  "of any hits, no more are given up than must be"(pack) {
    const property = fc.property(anyCase(), fc.integer({ min: 1, max: 6 }), (example, join) =>
      assertGivesUpTheLast(pack, { ...example, join }),
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  },

  "invariant: the final text fits the budget, header and separators included"(pack) {
    const tokenizers = fc.constantFrom(...Object.entries({ o200k, roughTokens, superadditive }));
    const dates = fc.constantFrom("headings", "full", "year", "none");
    const orders = fc.constantFrom("time", "score");
    const property = fc.property(
      awkwardMemories,
      tokenizers,
      dates,
      orders,
      (memories, [name, tokenizer], dates, order) => {
        const layout = defaultLayout({ tokenizer, dates, order });
        const input = `memlab's layout counted by ${name}, and hits of\n${shown(memories)}`;
        for (const budget of upTo(layout.render(memories).tokens)) {
          const given = `a budget of ${budget}, ${input}`;
          const { text, tokens, kept, dropped } = wellFormed(pack(asHits(memories), { budget, layout }), given);
          const counted = "`tokens` must be the count of the final text, not a sum of prices.";
          assertSame({ given, expected: tokenizer(text), got: tokens, advice: counted });
          const advice = `The text costs ${tokens} of ${budget} allowed. Prices are only a forecast.`;
          assertThat(tokens <= budget, { given, expected: `at most ${budget} tokens`, got: tokens, advice });
          const got = kept.length + dropped.length;
          assertSame({ given, expected: memories.length, got, advice: "Every hit is either kept or dropped." });
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  },
};
