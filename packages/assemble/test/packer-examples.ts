// What the contracts of the packer share: a layout that can be priced on paper, and ways to state an example.
import type { Hit, Item, Layout } from "@agent-memlab/core";
import fc from "fast-check";
import { arrayFrom, assertSame, assertThat } from "../../core/test/example.ts";
import type { Packed, PackOptions } from "../src/index.ts";

export type Note = Item & { pinned?: boolean };
export type Options = PackOptions<Note> & { layout: Layout<Note> };
export type Pack = (hits: Hit<Note>[], options: Options) => Packed<Note>;

/** A word costs a token, and the header has `header` words. `join` more are charged between lines, but never priced. */
export type Case = Pick<Options, "budget" | "policy" | "reserve"> & {
  hits: Hit<Note>[];
  header?: number;
  join?: number;
};

export const asHits = <M>(memories: M[]): Hit<M>[] =>
  memories.map((memory, index) => ({ memory, query: "q", score: memories.length - index }));
export const hitsOf = (...texts: string[]): Hit<Note>[] => asHits(texts.map((text, n) => ({ id: `m${n}`, text })));
export const ids = (hits: readonly Hit<Item>[]): string[] => hits.map((hit) => hit.memory.id);
export const texts = (hits: readonly Hit<Item>[]): string[] => hits.map((hit) => hit.memory.text);
export const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, n) => n);

export const hit = (text: string, score: number, query = "q", pinned?: boolean): Hit<Note> => ({
  memory: { id: text, text, ...(pinned === undefined ? {} : { pinned }) },
  query,
  score,
});

const wordCount = (text: string): number => text.match(/\S+/g)?.length ?? 0;

/** A reader's file is not type-checked, and a hit is easily passed for its memory. */
function assertMemories(call: string, ...lists: (readonly Note[])[]): void {
  for (const got of lists) {
    const holds = Array.isArray(got) && got.every((note) => typeof note?.text === "string");
    const advice =
      "A layout takes memories, which are the hits' `memory` fields, and always needs those that are kept.";
    assertThat(holds, { given: `your call of ${call}`, expected: "memories", got, advice });
  }
}

export function layoutOf({ header = 0, join = 0 }: Pick<Case, "header" | "join">): Layout<Note> {
  const top = header === 0 ? "" : `${Array(header).fill("Recalled").join(" ")}\n`;
  return {
    price(next, kept) {
      assertMemories("layout.price", [next], kept);
      return wordCount(next.text) + (kept.length === 0 ? header : 0);
    },
    render(kept) {
      assertMemories("layout.render", kept);
      const text = kept.length === 0 ? "" : top + kept.map((note) => `${note.text}\n`).join("");
      return { text, tokens: wordCount(text) + join * Math.max(0, kept.length - 1) };
    },
  };
}

export function described({ hits, budget, header, join, ...options }: Case): string {
  const hasQueries = hits.some(({ query }) => query !== "q");
  const rows = hits.slice(0, 6).map(({ memory: { text, pinned }, query, score }) => {
    const notes = [hasQueries && `query "${query}"`, `score ${score}`, pinned !== undefined && `pinned: ${pinned}`];
    return `"${text}" (${notes.filter(Boolean).join(", ")})`;
  });
  const settings = [
    `a budget of ${budget}`,
    ...Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`)),
    "a token to a word",
    header && `a header of ${header}`,
    join && `${join} more between lines, which only render counts`,
  ];
  const more = hits.length > rows.length ? [`and ${hits.length - rows.length} more hits`] : [];
  return [settings.filter(Boolean).join(", "), ...rows, ...more].join("\n");
}

export function wellFormed(packed: Packed<Note>, given: string): Packed<Note> {
  for (const field of ["kept", "dropped"] as const) {
    arrayFrom(packed?.[field], given, `hits, as \`${field}\``, (hit) => hit.memory?.id !== undefined);
  }
  return packed;
}

export function packCase(pack: Pack, example: Case): Packed<Note> {
  const { hits, header, join, ...options } = example;
  return wellFormed(pack(structuredClone(hits), { ...options, layout: layoutOf(example) }), described(example));
}

export function assertKeeps(pack: Pack, example: Case, kept: string[], advice: string): void {
  const got = { kept: texts(packCase(pack, example).kept) };
  assertSame({ given: described(example), expected: { kept }, got, advice });
}

/** Each drop as "text: reason, price", in any order. */
export function assertDrops(pack: Pack, example: Case, dropped: string[], advice: string): void {
  const got = packCase(pack, example).dropped.map(({ memory, reason, price }) => `${memory.text}: ${reason}, ${price}`);
  const given = described(example);
  assertSame({ given, expected: { dropped: dropped.toSorted() }, got: { dropped: got.sort() }, advice });
}

/** What must come of taking hits in this order. It counts whole texts and never asks a price, unlike a packer. */
export function outcomeOf(queue: Hit<Note>[], { budget, header }: Case): { kept: Hit<Note>[]; dropped: string[] } {
  const count = (hits: Hit<Note>[]): number => layoutOf({ header }).render(hits.map((hit) => hit.memory)).tokens;
  const kept: Hit<Note>[] = [];
  const dropped: string[] = [];
  for (const hit of queue) {
    const total = count([...kept, hit]);
    const reason = count([hit]) > budget ? "too-large" : "no-room";
    if (total <= budget) kept.push(hit);
    else dropped.push(`${hit.memory.text}: ${reason}, ${total - count(kept)}`);
  }
  return { kept, dropped };
}

export function assertText(pack: Pack, example: Case, advice: string): void {
  const { text, tokens, kept } = packCase(pack, example);
  const expected = layoutOf(example).render(kept.map((hit) => hit.memory));
  assertSame({ given: described(example), expected, got: { text, tokens }, advice });
}

export function assertTakesInOrder(pack: Pack, example: Case, queue: Hit<Note>[], advice: string): void {
  const { kept, dropped } = outcomeOf(queue, example);
  assertKeeps(pack, example, texts(kept), advice);
  assertDrops(pack, example, dropped, "Report each hit that is not kept once, with the price that it had at its turn.");
  assertText(pack, example, "Return what layout.render gives for the kept memories, in the order that you took them.");
}

/** Few scores and sub-questions, so that ties are common. A text is its hit's letter, once for each token. */
export const anyHits = (pins: (boolean | undefined)[] = [undefined]): fc.Arbitrary<Hit<Note>[]> => {
  const score = fc.constantFrom(1, 2, 3, 0, 0.5, 0.25, -1, -2, 10, 25);
  const query = fc.constantFrom("work", "food", "home", "pets", "constructor");
  const row = fc.tuple(fc.integer({ min: 1, max: 9 }), score, query, fc.constantFrom(...pins));
  const textOf = (words: number, n: number): string =>
    Array(words)
      .fill(String.fromCharCode(97 + n))
      .join(" ");
  return fc
    .array(row, { maxLength: 16, size: "max" })
    .map((rows) => rows.map(([words, ...rest], n) => hit(textOf(words, n), ...rest)));
};

export const anyCase = (hits = anyHits()): fc.Arbitrary<Case> =>
  fc.record({ hits, budget: fc.nat(60), header: fc.nat(3) }, { noNullPrototype: true });
