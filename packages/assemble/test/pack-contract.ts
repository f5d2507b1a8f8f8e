import assert from "node:assert/strict";
import { type Hit, type Item, type Layout, o200k, roughTokens } from "@agent-memlab/core";
import { defaultLayout } from "@agent-memlab/format";
import { interleave } from "@agent-memlab/retrieve";
import fc from "fast-check";
import { awkwardMemories } from "../../core/test/awkward-text.ts";
import type { Contract } from "../../core/test/contract.ts";
import { bareLayout } from "../src/bare-layout.ts";
import type { Packed, PackOptions } from "../src/index.ts";

type Pack = (hits: Hit<Item>[], options: PackOptions<Item> & { layout: Layout<Item> }) => Packed<Item>;

const seeded = { seed: 1, numRuns: 40 };
const layout = bareLayout;

const asHits = <M>(memories: M[]): Hit<M>[] => memories.map((memory, index) => ({ memory, query: "q", score: -index }));
export const hitsOf = (...texts: string[]): Hit<Item>[] => asHits(texts.map((text, n) => ({ id: `m${n}`, text })));
export const ids = (hits: Hit<Item>[]): string[] => hits.map((hit) => hit.memory.id);
const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, n) => n);

export const wholeMemories: Contract<Pack> = {
  "invariant: what a hit offers is kept whole or dropped"(pack) {
    const property = fc.property(awkwardMemories, fc.nat(60), (memories, budget) => {
      const { text, kept } = pack(asHits(memories), { budget, layout });
      const whole = kept.map((hit) => `${memories.find(({ id }) => id === hit.memory.id)?.text}\n`).join("");
      const advice = "Half a memory can say the opposite of the whole, so drop what does not fit.";
      assert.equal(text, whole, `At a budget of ${budget}, the text is not the kept memories in full. ${advice}`);
    });
    fc.assert(property, seeded);
  },

  "a top hit that is too large is skipped, and each drop says why"(pack) {
    const hits = hitsOf("word ".repeat(50), "one two three", "four five six", "x");
    const { kept, dropped } = pack(hits, { budget: 6, layout });
    assert.deepEqual(ids(kept), ["m1", "m3"], "These cost 51, 4, 4 and 2, with 6 to spend. Skip a misfit and go on.");
    assert.deepEqual(
      dropped.map(({ memory, reason, price }) => `${memory.id} ${reason} ${price}`),
      ["m0 too-large 51", "m2 no-room 4"],
      'Give each drop its price and a reason: "too-large" if it would not fit even alone, or else "no-room".',
    );
  },

  "the header is paid for once"(pack) {
    const layout = defaultLayout();
    const hits = hitsOf("one", "two", "three");
    const budget = layout.render(hits.map((hit) => hit.memory)).tokens;
    const advice = "The budget is exactly enough. Tell layout.price what is already kept, or each pays for the header.";
    assert.deepEqual(ids(pack(hits, { budget, layout }).kept), ids(hits), advice);
  },

  "nothing kept is an empty text, with no header"(pack) {
    const { text, tokens } = pack(hitsOf("one two"), { budget: 5, layout: defaultLayout() });
    assert.deepEqual({ text, tokens }, { text: "", tokens: 0 }, "Nothing fits, so the context must be empty.");
  },
};

const diary = { id: "diary", text: `${"It rained. ".repeat(30)}Nuts make me ill. So do eggs.` };
const excerpted: Hit<Item> = { memory: diary, excerpt: "[…] Nuts make me ill. So do eggs.", query: "q", score: 0 };

export const excerpts: Contract<Pack> = {
  "an excerpt is priced and shown in place of its memory, whole or not at all"(pack) {
    const price = o200k(`${excerpted.excerpt}\n`);
    for (const budget of upTo(price + 2)) {
      const { text, dropped } = pack([excerpted], { budget, layout });
      const fits = budget >= price;
      assert.equal(text, fits ? `${excerpted.excerpt}\n` : "", `The excerpt costs ${price}, with ${budget} to spend.`);
      assert.deepEqual(dropped, fits ? [] : [{ ...excerpted, reason: "too-large", price }]);
    }
  },

  "a kept excerpt comes back with its original memory"(pack) {
    const { kept } = pack([excerpted], { budget: 30, layout: defaultLayout(), mostDropped: 0 });
    assert.deepEqual(kept, [excerpted], "Only the excerpt has to fit, in the layout's quick test too.");
    assert.equal(kept[0]!.memory, diary, "Hand back the caller's own object.");
  },

  "an excerpt that the recount gives up is judged by its own size"(pack) {
    const layout = { price: () => 1, render: bareLayout.render };
    const { dropped } = pack([...hitsOf("word ".repeat(10)), excerpted], { budget: 15, layout });
    assert.deepEqual(dropped, [{ ...excerpted, reason: "no-room", price: 1 }], "It would have fitted alone.");
  },

  "pins and identity go by the original memory"(pack) {
    const hits = [...hitsOf("tea"), excerpted, { ...excerpted, excerpt: "It rained. […]" }];
    const pinned = (memory: Item): boolean => memory === diary;
    const { text, dropped } = pack(hits, { budget: 50, layout, pinned, identify: (memory) => memory.text });
    assert.equal(text, `${excerpted.excerpt}\ntea\n`);
    assert.equal(dropped[0]?.reason, "duplicate", "Two excerpts of one memory share its identity.");
  },

  "with no excerpt, the layout is given the very memory"(pack) {
    const hits = hitsOf("one", "two");
    const priced = new Set<Item>();
    const price = (next: Item): number => priced.add(next).size;
    pack(hits, { budget: 50, layout: { ...layout, price } });
    const advice = "Layouts cache prices by object, so a copy is counted afresh on every recall.";
    assert.ok(priced.size === hits.length && hits.every((hit) => priced.has(hit.memory)), advice);
  },
};

// Dearer for a whole text than for its parts, so that prices alone would overspend.
const superadditive = (text: string): number => Math.ceil(text.length ** 1.2 / 8);

export const hardBudget: Contract<Pack> = {
  "when the whole costs more than its parts, the last hit taken is given up"(pack) {
    const layout = defaultLayout({ header: "", tokenizer: (text) => (text.match(/\n/g) ?? []).length ** 2 });
    const { kept, dropped } = pack(hitsOf("a", "b", "c"), { budget: 4, layout });
    const advice = "Here one line costs 1, two cost 4 and three cost 9, with 4 to spend. Recount what you render.";
    assert.deepEqual({ kept: ids(kept), dropped: ids(dropped) }, { kept: ["m0", "m1"], dropped: ["m2"] }, advice);
  },

  "invariant: the final text fits the budget, header and separators included"(pack) {
    const tokenizers = fc.constantFrom(o200k, roughTokens, superadditive);
    const dates = fc.constantFrom("headings", "full", "year", "none");
    const orders = fc.constantFrom("time", "score");
    const property = fc.property(awkwardMemories, tokenizers, dates, orders, (memories, tokenizer, dates, order) => {
      const layout = defaultLayout({ tokenizer, dates, order });
      for (const budget of upTo(layout.render(memories).tokens)) {
        const { text, tokens, kept, dropped } = pack(asHits(memories), { budget, layout });
        assert.equal(tokens, tokenizer(text), "`tokens` must be the count of the final text, not a sum of prices.");
        assert.ok(tokens <= budget, `The text costs ${tokens} of ${budget} allowed. Prices are only a forecast.`);
        assert.equal(kept.length + dropped.length, memories.length, "Every hit is either kept or dropped.");
      }
    });
    fc.assert(property, seeded);
  },
};

export const firstInLine: Contract<Pack> = {
  "pins go first, and still cannot break the budget"(pack) {
    const hits = asHits([
      { id: "best", text: "one two" },
      { id: "huge pin", text: "word ".repeat(50), pinned: true },
      { id: "pin", text: "three four", pinned: true },
    ]);
    const advice = "There is room for one short memory. A pin goes to the front of the queue, and pays like any other.";
    assert.deepEqual(ids(pack(hits, { budget: 4, layout }).kept), ["pin"], advice);
  },

  "behind a plain sort, reservation keeps the weaker sub-question's answer"(pack) {
    const hits = hitsOf("no meat", "likes fish", "at Calico").map((hit, n) => ({
      ...hit,
      query: n < 2 ? "eat" : "work",
    }));
    const keeps = (reserve: boolean): string[] => ids(pack(hits, { budget: 7, layout, reserve }).kept);
    assert.deepEqual(keeps(false), ["m0", "m1"], "Without `reserve`, take hits in the order in which they arrive.");
    assert.deepEqual(keeps(true), ["m0", "m2"], "With `reserve`, the best hit of each `query` goes before the rest.");
  },

  "a pin goes before a reserved answer"(pack) {
    const hits = asHits([
      { id: "answer", text: "one two" },
      { id: "pin", text: "three four", pinned: true },
    ]);
    const advice = "A pin is the caller's own decision, so it outranks reservation. Move the pins last of all.";
    assert.deepEqual(ids(pack(hits, { budget: 4, layout, reserve: true }).kept), ["pin"], advice);
  },

  "behind the interleaved merge, reservation and padding-last change nothing"(pack) {
    const list = fc.uniqueArray(fc.tuple(fc.nat(9), fc.nat(20)), { selector: ([n]) => n, maxLength: 6 });
    const memory = (n: number): Item => ({ id: `m${n}`, text: "word ".repeat(n + 1) });
    const advice = "The merge already put each best hit first. Move hits forward without sorting them again.";
    const property = fc.property(fc.array(list, { maxLength: 4 }), (lists) => {
      const hits = interleave(
        lists.map((list, q) => list.map(([n, score]) => ({ memory: memory(n), query: `q${q}`, score }))),
      );
      for (const budget of upTo(60)) {
        const plain = pack(hits, { budget, layout });
        assert.deepEqual(pack(hits, { budget, layout, reserve: true }), plain, advice);
        assert.deepEqual(pack(hits, { budget, layout, policy: "padding-last" }), plain, advice);
      }
    });
    fc.assert(property, seeded);
  },
};
