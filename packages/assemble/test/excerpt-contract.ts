import assert from "node:assert/strict";
import { type Hit, type Item, o200k } from "@agent-memlab/core";
import { defaultLayout } from "@agent-memlab/format";
import type { Contract } from "../../core/test/contract.ts";
import { bareLayout } from "../src/bare-layout.ts";
import { hitsOf, type Pack, upTo } from "./packer-examples.ts";

const layout = bareLayout;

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
