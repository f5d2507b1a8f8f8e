import { rank } from "@agent-memlab/retrieve";
import { expect, test, vi } from "vitest";
import { open } from "./chat/chat.ts";

const user = "ann";

async function teas(options) {
  const { memory } = await open(options);
  await memory.add(
    ["green tea tea", "black tea", "white tea", "rye bread"].map((text) => ({ text })),
    { user },
  );
  return { memory, recall: (question, more) => memory.recall(question, { user, budget: 200, ...more }) };
}

const favouring = (word) => async (_query, texts) => texts.map((text) => (text.includes(word) ? -3 : -900));

test.each([{}, { rank }])("rerank decides the order, on any scale, with the ranker %o", async (ranker) => {
  for (const word of ["black", "white"]) {
    const { recall } = await teas({ ...ranker, rerank: favouring(word) });
    const { kept } = await recall("tea", { explain: true });
    expect(kept).toHaveLength(3);
    expect(kept[0].memory.text).toBe(`${word} tea`);
  }
});

test("it is given each sub-question with its hits, and the caller's signal", async () => {
  const rerank = vi.fn(favouring("black"));
  const { signal } = new AbortController();
  await (await teas({ rerank, decompose: (question) => question.split("|") })).recall("tea|rye or black", { signal });
  expect(rerank.mock.calls.map(([query, texts, options]) => [query, texts.length, options.signal])).toEqual([
    ["tea", 3, signal],
    ["rye or black", 2, signal],
  ]);
});

test("it runs outside the store's snapshot, so it may use the memory", async () => {
  const { memory, recall } = await teas({
    rerank: async (query, texts) => {
      await memory.add({ text: "mint tea" }, { user });
      return favouring("white")(query, texts);
    },
  });
  expect((await recall("tea")).kept).toHaveLength(3);
  expect((await memory.list({ user })).memories).toHaveLength(5);
});

test.each([[[1]], [[1, 2, Number.NaN]], [undefined]])("an answer of %j is an error", async (marks) => {
  const { recall } = await teas({ rerank: async () => marks });
  await expect(recall("tea")).rejects.toMatchObject({
    code: "INVALID_INPUT",
    message: expect.stringContaining("one finite number"),
  });
});

test("a ranker that copies its memories leaves a dialogue in its order", async () => {
  const copying = async (...given) => structuredClone(await rank(...given));
  const { memory } = await open({ rank: copying });
  const said = ["tea one", "tea tea tea two", "tea tea three"];
  await memory.add(
    said.map((text) => ({ text, session: "s", at: "2025-01-01" })),
    { user },
  );
  expect((await memory.recall("tea", { user, budget: 200 })).text).toMatch(/one\n.*two\n.*three/);
});
