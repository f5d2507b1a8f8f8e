import { openMemory } from "agent-memlab";
import { expect, onTestFinished, test } from "vitest";
import { fusionRanker } from "./fusion-ranker.ts";

async function filled(options = {}) {
  const memory = await openMemory({ path: ":memory:", rank: fusionRanker, ...options });
  onTestFinished(() => memory.close());
  const texts = ["The invoices went out late", "We adopted a greyhound", "The train went north", "The bus went south"];
  await memory.add(
    texts.map((text) => ({ text })),
    { user: "ann" },
  );
  await memory.add({ text: "Invoices are paid on Fridays" }, { user: "team" });
  return async (question, more = {}) => (await memory.recall(question, { user: "ann", budget: 200, ...more })).kept;
}

test("by words alone, a rare word outweighs a common one, whatever its ending", async () => {
  const hits = await (await filled({ embedder: false }))("invoice went");
  expect(hits.map(({ memory }) => memory.text)).toEqual([
    "The invoices went out late",
    "The bus went south",
    "The train went north",
  ]);
  expect(hits[0].score).toBe(1 / 61);
});

test("with the model, it finds a memory that shares no word with the question", async () => {
  expect((await (await filled())("Which dog?"))[0].memory.text).toBe("We adopted a greyhound");
});

test("it ranks other users' memories without knowing of them", async () => {
  const hits = await (await filled({ embedder: false }))("invoices paid", { also: ["team"] });
  expect(hits.map(({ user }) => user)).toEqual(["team", "ann"]);
});
