import { o200k } from "@agent-memlab/core";
import { openSqliteStore } from "@agent-memlab/store";
import fc from "fast-check";
import { expect, test } from "vitest";
import { excerptOf, rank, spansOf } from "../src/index.ts";

async function offered(memories, text, budget) {
  const store = await openSqliteStore({ path: ":memory:" });
  await store.write("u", { put: memories.map((memory, n) => ({ id: `m${n}`, ...memory })) });
  const options = { now: 0, budget, speakers: [] };
  const [hits] = await store.read({ user: "u" }, (corpus) => rank([{ text }], corpus, options));
  await store.close();
  return hits;
}

const word = fc.constantFrom("tea", "rye", "Dr. Oye", "3.5 kg", "e.g. milk", "北京", "not", "harbour", "accounts");
const sentences = fc
  .array(fc.tuple(fc.array(word, { minLength: 3, maxLength: 9 }), fc.constantFrom(".", "!", "?", '."')), {
    minLength: 30,
    maxLength: 60,
  })
  .map((all) => all.map(([words, end], n) => `Item${n} ${words.join(" ")} too${end}`));

test("invariant: an excerpt is whole sentences of its memory, word for word, and is marked", async () => {
  const property = fc.asyncProperty(sentences, fc.integer({ min: 60, max: 150 }), async (all, budget) => {
    const [{ excerpt }] = await offered([{ text: all.join(" ") }], "tea harbour Item7", budget);
    const quoted = all.map((sentence) => (excerpt.includes(sentence) ? sentence : "[…]"));
    expect(excerpt).toBe(quoted.filter((piece, n) => piece !== quoted[n - 1]).join(" "));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

const talks = Array.from({ length: 40 }, (_, n) => `Talk ${n} was on the history of the harbour and its trade.`);
const minutes = talks.toSpliced(25, 0, "The padlock code is 9052.").join(" ");

test("a long memory is offered as the sentence that answers, and whole where there is room to spare", async () => {
  expect((await offered([{ text: minutes }], "padlock code", 30))[0].excerpt).toBe("[…] The padlock code is 9052. […]");
  expect((await offered([{ text: minutes }], "padlock code", 5000))[0]).not.toHaveProperty("excerpt");
});

test("an excerpt of figures, which take more tokens than words do, still fits", async () => {
  const orders = Array.from({ length: 300 }, (_, n) => `Order ${1000 + n} cost $${n}.50 on 3/4/2025.`);
  const text = [...orders, "Boiler pressure is 3 bar."].join("\n");
  for (const budget of [80, 200, 600]) {
    const [{ excerpt }] = await offered([{ text }], "boiler pressure", budget);
    expect(excerpt).toContain("3 bar");
    expect(o200k(excerpt)).toBeLessThan(budget - 12);
  }
});

test("a pin is never cut", async () => {
  expect((await offered([{ text: minutes, pinned: true }], "padlock code", 30))[0]).not.toHaveProperty("excerpt");
});

test("an excerpt's words can be found again in its text, and others cannot", () => {
  const text = "One. Two. Three. Four.";
  const excerpt = excerptOf(text, [
    { from: 17, to: 22 },
    { from: 0, to: 4 },
    { from: 5, to: 9 },
  ]);
  expect(excerpt).toBe("One. Two. […] Four.");
  expect(excerptOf(text, spansOf(text, excerpt))).toBe(excerpt);
  expect(spansOf(text, "Four. […] One.")).toBeUndefined();
});
