import { defaultLayout } from "@agent-memlab/format";
import fc from "fast-check";
import { awkwardMemories } from "../../core/test/awkward-text.ts";
import type { Contract } from "../../core/test/contract.ts";
import { assertInputKept, assertSame, shown } from "../../core/test/example.ts";
import { bareLayout } from "../src/bare-layout.ts";
import {
  anyCase,
  asHits,
  assertDrops,
  assertKeeps,
  assertTakesInOrder,
  assertText,
  described,
  hit,
  hitsOf,
  layoutOf,
  type Pack,
  packCase,
  texts,
  upTo,
  wellFormed,
} from "./packer-examples.ts";

export const wholeMemories: Contract<Pack> = {
  "a hit that does not fit is dropped, not cut"(pack) {
    const example = { hits: hitsOf("likes tea", "eats anything but nuts"), budget: 4 };
    assertKeeps(
      pack,
      example,
      ["likes tea"],
      "Half a memory can say the opposite of the whole. Drop what does not fit.",
    );
    assertText(pack, example, "Return the text and the tokens that layout.render gives for the kept memories.");
  },

  "a hit that fits exactly is kept"(pack) {
    const advice = "The budget may be spent to its last token.";
    assertKeeps(pack, { hits: hitsOf("likes tea", "no nuts"), budget: 4 }, ["likes tea", "no nuts"], advice);
  },

  "a hit that does not fit is skipped, and costs nothing"(pack) {
    const example = { hits: hitsOf("has a very old dog", "likes tea", "no nuts", "runs"), budget: 3 };
    assertKeeps(
      pack,
      example,
      ["likes tea", "runs"],
      "Go on after a hit that does not fit. A later one may be smaller.",
    );
  },

  "hits are taken as they arrive"(pack) {
    const hits = [hit("works at Calico", 1), hit("runs", 3), hit("no nuts", 9)];
    const advice = "The merge chose this order, so that each sub-question has a turn. Do not sort by score or by size.";
    assertKeeps(pack, { hits, budget: 4 }, ["works at Calico", "runs"], advice);
    assertKeeps(pack, { hits, budget: 6 }, texts(hits), advice);
  },

  "only the budget drops a hit"(pack) {
    const hits = [hit("yes", 0), { ...hit("yes", -1), memory: { id: "another day", text: "yes" } }];
    assertKeeps(
      pack,
      { hits, budget: 2 },
      ["yes", "yes"],
      "A low score or a repeated text is no reason to drop a hit.",
    );
    const many = { hits: hitsOf(...upTo(299).map((n) => `fact${n}`)), budget: 300 };
    const got = { kept: packCase(pack, many).kept.length };
    assertSame({ given: described(many), expected: { kept: 300 }, got, advice: "Set no limit on the number of hits." });
  },

  "the header is paid for once"(pack) {
    const example = { hits: hitsOf("tea", "jam", "rye"), budget: 4, header: 2 };
    const advice = "Tell layout.price which memories are kept so far. It charges the header to the first.";
    assertKeeps(pack, example, ["tea", "jam"], advice);
    assertKeeps(pack, { ...example, hits: hitsOf("has an old dog", "tea", "jam", "rye") }, ["tea", "jam"], advice);
  },

  "a price depends on everything that is kept"(pack) {
    const days = ["2025-03-02", "2025-04-09", "2025-03-02"];
    const notes = ["tea", "jam", "rye"].map((text, n) => ({ id: text, text, at: days[n] }));
    const layout = defaultLayout();
    const budget = layout.render(notes).tokens;
    const given = `memlab's layout, a budget of ${budget}, and hits of\n${shown(notes)}`;
    const got = { kept: texts(wellFormed(pack(asHits(notes), { budget, layout }), given).kept) };
    const advice = "Give layout.price all the kept memories, not their hits. Two from one day share a heading.";
    assertSame({ given, expected: { kept: ["tea", "jam", "rye"] }, got, advice });
  },

  "each drop has its price and its reason"(pack) {
    const advice = 'A drop is "too-large" if it would not fit even alone, header included, and otherwise "no-room".';
    const hits = hitsOf("likes tea", "has a dog", "has an old dog");
    const dropped = ["has a dog: no-room, 3", "has an old dog: too-large, 4"];
    assertDrops(pack, { hits, budget: 3 }, dropped, advice);
    assertDrops(pack, { hits, budget: 5, header: 2 }, dropped, `${advice} Its price is what it would have added.`);
  },

  "a hit comes back with its query and its score"(pack) {
    const example = { hits: [hit("tea", 2, "food"), hit("at Calico", 1, "work")], budget: 1 };
    const { kept, dropped } = packCase(pack, example);
    const got = [...kept, ...dropped].map(({ memory, query, score }) => ({ memory, query, score }));
    const advice = "Put the hit itself in `kept`, and a copy of all its fields in `dropped`.";
    assertSame({ given: described(example), expected: example.hits, got, advice });
  },

  "nothing kept is an empty text, with no header"(pack) {
    for (const example of [
      { hits: hitsOf("likes tea"), budget: 3 },
      { hits: hitsOf("tea"), budget: 0 },
      { hits: [], budget: 9 },
    ]) {
      const { text, tokens } = packCase(pack, { ...example, header: 2 });
      const given = described({ ...example, header: 2 });
      const advice = "Nothing can be kept, so the context must be empty.";
      assertSame({ given, expected: { text: "", tokens: 0 }, got: { text, tokens }, advice });
    }
  },

  "the hits are left as they were": (pack) =>
    assertInputKept([hit("tea", 1), hit("no nuts", 2)], (hits) => pack(hits, { budget: 1, layout: layoutOf({}) })),

  "any hits are kept in their order while they fit"(pack) {
    const advice = "Take each hit in turn, and keep it if its price is no more than the room that is left.";
    const property = fc.property(anyCase(), (example) => assertTakesInOrder(pack, example, example.hits, advice));
    fc.assert(property, { seed: 1, numRuns: 150 });
  },

  "invariant: what a hit offers is kept whole or dropped"(pack) {
    const property = fc.property(awkwardMemories, fc.nat(60), (memories, budget) => {
      const given = `a budget of ${budget}, and hits of ${shown(memories.map(({ text }) => text))}`;
      const { text, kept } = wellFormed(pack(asHits(structuredClone(memories)), { budget, layout: bareLayout }), given);
      const expected = kept.map((hit) => `${memories.find(({ id }) => id === hit.memory.id)?.text}\n`).join("");
      const advice = "The text is not the kept memories in full. Half a memory can say the opposite of the whole.";
      assertSame({ given, expected, got: text, advice });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  },
};
