import assert from "node:assert/strict";
import { type Layout, o200k, RECALL_HEADER } from "@agent-memlab/core";
import fc from "fast-check";
import { awkwardMemories } from "../../core/test/awkward-text.ts";
import type { Contract } from "../../core/test/contract.ts";

type Note = { text: string; speaker?: string; at?: string };

const seeded = { seed: 1, numRuns: 300 };

export const memories: Note[] = [
  { text: "I moved to Leeds", speaker: "Priya", at: "2025-03-02T10:00:00Z" },
  { text: "Likes tea" },
  { text: "I joined Calico", speaker: "Priya", at: "2024-11-20T10:00:00Z" },
  { text: "Good luck!", speaker: "Sam", at: "2025-03-02T11:00:00Z" },
];

const inTimeOrder = `${RECALL_HEADER}
- Likes tea
20 November 2024
- Priya: I joined Calico
2 March 2025
- Priya: I moved to Leeds
- Sam: Good luck!
`;

export const layoutContract: Contract<() => Layout<Note>> = {
  "the default reads in time order, under date headings"(layout) {
    const advice = "Write each date once, oldest first. Undated memories lead, so that they stand under no date.";
    assert.equal(layout().render(memories).text, inTimeOrder, advice);
  },

  "no memories make no text"(layout) {
    assert.deepEqual(layout().render([]), { text: "", tokens: 0 }, "A header over nothing would still cost tokens.");
  },

  "invariant: a memory's text cannot pose as a header, a date or another memory"(layout) {
    const advice =
      "Indent a text's further lines by two spaces, and keep a speaker on one line. \\r and \\u2028 end lines too.";
    const property = fc.property(awkwardMemories, (kept) => {
      fc.pre(kept.length > 0);
      const lines = layout()
        .render(kept)
        .text.split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/);
      const margin = lines.filter((line) => line !== "" && !line.startsWith("  "));
      const days = new Set(kept.flatMap(({ at }) => at?.slice(0, 10) ?? []));
      const entries = margin.filter((line) => line.startsWith("- "));
      assert.equal(entries.length, kept.length, `There must be one "- " line for each memory. ${advice}`);
      const expected = 1 + days.size + kept.length;
      assert.ok(margin.length >= expected, "The header or a day's heading is missing. Mend that first.");
      assert.equal(margin.length, expected, `Only the header, each day and each entry start at the margin. ${advice}`);
    });
    fc.assert(property, seeded);
  },

  "the prices add up to the count of the whole text"(layout) {
    const advice = "The first memory pays for the header, and the first of each day for its heading.";
    const property = fc.property(awkwardMemories, (kept) => {
      const { price, render } = layout();
      const { text, tokens } = render(kept);
      assert.equal(tokens, o200k(text), "`tokens` must be the count of the rendered text.");
      const prices = kept.reduce((sum, next, n) => sum + price(next, kept.slice(0, n)), 0);
      assert.equal(prices, tokens, `A price is what the memory adds to the text. ${advice}`);
      assert.equal(render(kept).tokens, tokens, "Asking for prices must not change the count.");
    });
    fc.assert(property, seeded);
  },
};
