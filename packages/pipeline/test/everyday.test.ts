import { evaluate, readDataset } from "@agent-memlab/eval";
import { expect, test } from "vitest";

test("on short personal facts, the default finds as much as vectors alone, and as much as keywords alone", async () => {
  const dataset = await readDataset("bench/fixtures/everyday.json");
  const { categories } = await evaluate(dataset, { budgets: [45, 100], cache: false });
  expect(categories).toHaveLength(4);
  for (const { name, arms } of categories) {
    const found = (wanted) => arms.find(({ arm }) => arm === wanted).recall.reduce((a, b) => a + b) / 2;
    // The quantised model's vectors differ a little between CPUs, which can move a question or two.
    expect(found("memlab"), name).toBeGreaterThan(Math.max(found("vectors"), found("BM25")) - 0.02);
  }
});
