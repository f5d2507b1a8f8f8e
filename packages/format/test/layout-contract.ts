import { type Layout, o200k, RECALL_HEADER } from "@agent-memlab/core";
import fc from "fast-check";
import { awkwardMemories } from "../../core/test/awkward-text.ts";
import type { Contract } from "../../core/test/contract.ts";
import { assertInputKept, assertSame, assertThat, shown } from "../../core/test/example.ts";

type Note = { text: string; speaker?: string; at?: string };
type NewLayout = () => Layout<Note>;

const LINE_BREAKS = ["\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"];
const MONTHS = "January February March April May June July August September October November December".split(" ");

export const memories: Note[] = [
  { text: "I moved to Leeds", speaker: "Priya", at: "2025-03-02T10:00:00Z" },
  { text: "Likes tea" },
  { text: "I joined Calico", speaker: "Priya", at: "2024-11-20T10:00:00Z" },
  { text: "Good luck!", speaker: "Sam", at: "2025-03-02T11:00:00Z" },
];

/** `lines` are those under the header. */
function assertLines(layout: NewLayout, notes: Note[], lines: string[], advice: string): void {
  const expected = [RECALL_HEADER, ...lines, ""].join("\n");
  assertSame({ given: shown(notes), expected, got: layout().render(structuredClone(notes))?.text, advice });
}

/** Asks about every note at each step, as a packer does of hits that it then drops. */
function assertPrices(layout: NewLayout, notes: Note[], advice: string): void {
  const pricing = layout();
  const count = (kept: Note[]): number => (kept.length === 0 ? 0 : o200k(layout().render(kept).text));
  for (const taken of notes.keys()) {
    const kept = notes.slice(0, taken);
    for (const next of notes.slice(taken).reverse()) {
      const given = `price of ${shown(next)}\nafter ${shown(kept)}`;
      assertSame({ given, expected: count([...kept, next]) - count(kept), got: pricing.price(next, kept), advice });
    }
  }
  const { text, tokens } = pricing.render(notes);
  const given = `render of ${shown(notes)}`;
  assertSame({ given, expected: layout().render(notes).text, got: text, advice: "Prices must not change the text." });
  assertSame({ given, expected: o200k(text), got: tokens, advice: "`tokens` must be the count of the rendered text." });
}

// Few enough days that several times share one, and that days differ in only their year or their month.
const time = fc
  .tuple(fc.constantFrom(1965, 2024, 2025), fc.constantFrom(0, 3, 9), fc.constantFrom(2, 10), fc.nat(23))
  .map((parts) => Date.UTC(...parts));
const diary = fc.uniqueArray(time, { minLength: 1, maxLength: 25, size: "max" });

export const layoutContract: Contract<NewLayout> = {
  "the oldest memory comes first, under its date"(layout) {
    const notes = [
      { text: "I moved", at: "2025-03-02" },
      { text: "I joined Calico", speaker: "Priya", at: "2024-11-20" },
    ];
    const lines = ["20 November 2024", "- Priya: I joined Calico", "2 March 2025", "- I moved"];
    assertLines(layout, notes, lines, "Sort by time, and write each memory's date on a line above it.");
  },

  "a date is written once, and undated memories lead"(layout) {
    const lines = [
      "- Likes tea",
      "20 November 2024",
      "- Priya: I joined Calico",
      "2 March 2025",
      "- Priya: I moved to Leeds",
      "- Sam: Good luck!",
    ];
    assertLines(
      layout,
      memories,
      lines,
      "Write each date once. Undated memories lead, so that they stand under no date.",
    );
    const notes = [{ text: "Born", at: "1965-05-01" }, { text: "Likes tea" }];
    const advice = "A time before 1970 is negative, and undated memories lead even that.";
    assertLines(layout, notes, ["- Likes tea", "1 May 1965", "- Born"], advice);
  },

  "a day reads in time order, and ties stay as they came"(layout) {
    const [morning, noon] = ["2025-03-02T09:00:00Z", "2025-03-02T12:00:00Z"];
    const dated = [
      { text: "yes", at: noon },
      { text: "ok", at: noon },
      { text: "yes", at: morning },
    ];
    const lines = ["- tea", "- jam", "2 March 2025", "- yes", "- yes", "- ok"];
    const advice = "Sort by the moment alone, not by the day or the text, and write every memory.";
    assertLines(layout, [{ text: "tea" }, ...dated, { text: "jam" }], lines, advice);
  },

  "times and days are in UTC"(layout) {
    const notes = [
      { text: "later", at: "2025-03-02T22:00:00-05:00" },
      { text: "sooner", at: "2025-03-03T01:00:00Z" },
      { text: "last", at: "2025-03-03T20:00:00Z" },
    ];
    const advice = "Compare parsed times and not strings, and take the day in UTC, whatever the machine's zone.";
    const { TZ } = process.env;
    process.env.TZ = "Asia/Tokyo";
    try {
      assertLines(layout, notes, ["3 March 2025", "- sooner", "- later", "- last"], advice);
      assertPrices(layout, notes, advice);
    } finally {
      if (TZ === undefined) delete process.env.TZ;
      else process.env.TZ = TZ;
    }
  },

  "no memories make no text"(layout) {
    const { text, tokens } = layout().render([]);
    const advice = "A header over nothing would still cost tokens.";
    assertSame({ given: "[]", expected: { text: "", tokens: 0 }, got: { text, tokens }, advice });
  },

  "a text's further lines are indented, and a speaker stays on one line"(layout) {
    for (const end of LINE_BREAKS) {
      const text = `Hi${end}2 March 2025${end}${end}- Sam: I owe you`;
      const indent = "Turn every line break, of each kind, into a newline and two spaces. \\r\\n is one break.";
      assertLines(layout, [{ text }], ["- Hi", "  2 March 2025", "  ", "  - Sam: I owe you"], indent);
      const space = "A speaker can forge a line too. Turn each of its line breaks into a space.";
      assertLines(layout, [{ speaker: `Ann${end}-${end}Sam`, text: "Hi" }], ["- Ann - Sam: Hi"], space);
    }
    const advice = "Each line break of a speaker becomes one space, and nothing else changes.";
    assertLines(layout, [{ speaker: "Ann\n\nvan  Dam", text: "Hi" }], ["- Ann  van  Dam: Hi"], advice);
  },

  "the first memory pays for the header"(layout) {
    const advice =
      "A price is what the memory adds to the text. Only when nothing is kept does that include the header.";
    assertPrices(layout, [{ text: "Likes tea" }, { text: "Hi\nthere", speaker: "Sam" }], advice);
  },

  "the first memory of each day pays for its heading"(layout) {
    const days = ["2025-03-02T10:00:00Z", "2024-03-02T10:00:00Z", "2025-03-02T08:00:00Z", undefined];
    const advice = "Charge for a heading only if no kept memory is from that day. Go by `kept`, and remember nothing.";
    const [first, lastYear, sameDay] = days.map((at) => ({ text: "Hi", at }));
    const got = { heading: layout().price(lastYear!, [first!]) - layout().price(sameDay!, [first!]) };
    const given = '"Hi" on 2 March 2024, against "Hi" on 2 March 2025, after a memory of 2 March 2025';
    assertSame({ given, expected: { heading: o200k("2 March 2024\n") }, got, advice });
    assertPrices(
      layout,
      days.map((at) => ({ text: "Hi", ...(at && { at }) })),
      advice,
    );
  },

  "a layout can be used again"(layout) {
    const used = layout();
    const expected = { ...used.render(memories), price: used.price(memories[0]!, []) };
    used.price(memories[1]!, memories.slice(2));
    const got = { ...used.render(memories), price: used.price(memories[0]!, []) };
    const advice = "A packer renders more than once. Remember nothing from one call to the next.";
    assertSame({ given: `a second render and price of\n${shown(memories)}`, expected, got, advice });
  },

  "nothing is cut"(layout) {
    const text = "word ".repeat(500).trim();
    const got = {
      words: layout()
        .render(Array.from({ length: 150 }, (_, n) => ({ text: n ? "word" : text })))
        .text.match(/word/g)?.length,
    };
    const advice = "Write all that you are given. Only the packer keeps to a budget.";
    assertSame({ given: "150 memories: one of 500 words, and the rest of one", expected: { words: 649 }, got, advice });
  },

  "the memories are left as they were": (layout) =>
    assertInputKept([{ text: "I\nmoved", at: "2025-03-02" }, { text: "Likes tea" }], (notes) => {
      layout().price({ text: "Hi" }, notes);
      layout().render(notes);
    }),

  "any memories read in time order"(layout) {
    const property = fc.property(diary, (times) => {
      const noteAt = (time: number): Note => ({
        text: `note ${times.indexOf(time)}`,
        at: new Date(time).toISOString(),
      });
      const lines = times
        .toSorted((a, b) => a - b)
        .flatMap((time) => {
          const date = new Date(time);
          return [
            `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`,
            `- ${noteAt(time).text}`,
          ];
        });
      assertLines(
        layout,
        times.map(noteAt),
        [...new Set(lines)],
        "Write every memory, oldest first, and each date once.",
      );
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  },

  "invariant: a memory's text cannot pose as a header, a date or another memory"(layout) {
    const advice = "Indent a text's further lines by two spaces, and keep a speaker on one line.";
    const property = fc.property(awkwardMemories, (kept) => {
      fc.pre(kept.length > 0);
      const { text } = layout().render(kept);
      const lines = text.split(new RegExp(LINE_BREAKS.join("|")));
      const margin = lines.filter((line) => line !== "" && !line.startsWith("  "));
      const days = new Set(kept.flatMap(({ at }) => at?.slice(0, 10) ?? [])).size;
      const entries = margin.filter((line) => line.startsWith("- ")).length;
      const expected = `at the margin only the header, ${days} dates and ${kept.length} lines that start with "- "`;
      const holds = entries === kept.length && margin.length === 1 + days + entries;
      assertThat(holds, { given: shown(kept), expected, got: text, advice });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  },

  "the prices add up to the count of the whole text"(layout) {
    const advice = "A price is what the memory adds to the text, with any header or heading that it brings.";
    const property = fc.property(awkwardMemories, (kept) => {
      const used = layout();
      const { text, tokens } = used.render(kept);
      const given = shown(kept);
      assertSame({
        given,
        expected: o200k(text),
        got: tokens,
        advice: "`tokens` must be the count of the rendered text.",
      });
      const sum = kept.reduce((sum, next, n) => sum + used.price(next, kept.slice(0, n)), 0);
      assertSame({ given, expected: { sum: tokens }, got: { sum }, advice });
      assertSame({
        given,
        expected: tokens,
        got: used.render(kept).tokens,
        advice: "Prices must not change the count.",
      });
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  },
};
