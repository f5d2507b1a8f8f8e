import { join } from "node:path";
import { o200k } from "@agent-memlab/core";
import { openMemory } from "agent-memlab";
import { evaluate, readDataset } from "agent-memlab/eval";
import { describe, expect, test, vi } from "vitest";
import { example, scoresOf, zoo } from "./samples.ts";
import { scratch } from "./scratch.ts";

const run = (options = {}, dataset = zoo) => evaluate(dataset, { embedder: false, budgets: [40], ...options });
const withQuestions = (...questions) => ({ ...zoo, conversations: [{ ...zoo.conversations[0], questions }] });

describe("scores", () => {
  test("newest first keeps the end of the conversation, and the others find the evidence", async () => {
    const { overall, categories } = await run({ budgets: [1000, 40] });
    expect(overall.arms.map(({ arm, recall }) => [arm, recall])).toEqual([
      ["newest first", [0, 1]],
      ["BM25", [1, 1]],
      ["memlab", [1, 1]],
      ["oracle", [1, 1]],
    ]);
    // The ten newest of twelve leave out the first two animals.
    expect(scoresOf(overall, "newest first").recallAt10).toBe(4 / 6);
    expect(categories.map((group) => [group.name, group.questions, group.arms[0].recallAt10])).toEqual([
      ["first four", 4, 0.5],
      ["last two", 2, 1],
    ]);
  });

  test("recall is a share of each question's evidence, and questions with none are counted apart", async () => {
    const report = await run(
      { arms: { otter: () => ["otter"] } },
      withQuestions(
        { text: "One?", evidence: ["otter", "otter"] },
        { text: "Four?", evidence: ["otter", "heron", "lynx", "vole"] },
        { text: "None?", evidence: [] },
      ),
    );
    expect(report.dataset).toMatchObject({ questions: 2, unscored: 1 });
    expect(scoresOf(report.overall, "otter")).toMatchObject({
      recall: [(1 + 1 / 4) / 2],
      tokens: [o200k("Recalled memories, possibly out of date:\n- The otter lives in pen 10\n")],
    });
  });

  test("memlab's figures, with the real model, are those that a caller of recall sees", async () => {
    const dataset = await readDataset(example("questions.json"));
    const report = await evaluate(dataset, { budgets: ["15%"], cache: false });
    const [{ memories, questions }] = dataset.conversations;
    const budget = Math.floor(0.15 * memories.reduce((sum, m) => sum + o200k(`${m.speaker}: ${m.text}\n`), 0));
    const memory = await openMemory({ path: ":memory:" });
    await memory.add(memories, { user: "u" });
    for (const [index, { text, evidence }] of questions.entries()) {
      const { kept } = await memory.recall(text, { user: "u", budget, now: memories.at(-1).at });
      const found = kept.filter((hit) => evidence.includes(hit.memory.id) && hit.excerpt === undefined);
      expect(report.questions[index].recall.memlab).toEqual([found.length / evidence.length]);
    }
    await memory.close();

    expect(report.budgets).toEqual([{ label: "15%", meanTokens: budget }]);
    const stolen = report.questions.find(({ text }) => text === "What was stolen?");
    expect(Object.keys(stolen.recall)).toEqual(["newest first", "BM25", "vectors", "rank fusion", "memlab", "oracle"]);
    expect(scoresOf(report.overall, "vectors").recallAt10).toBeGreaterThan(scoresOf(report.overall, "BM25").recallAt10);
  });

  test("conversations do not see each other's memories", async () => {
    const seen = [];
    const one = (text) => ({ memories: [{ id: "m", text }], questions: [{ text: "What?", evidence: ["m"] }] });
    const spy = (_, memories) => {
      seen.push(memories.map(({ text }) => text));
      return [];
    };
    await run({ arms: { spy } }, { name: "two", conversations: [one("tea"), one("coffee")] });
    expect(seen).toEqual([["tea"], ["coffee"]]);
  });

  test("short conversations get budgets in tokens, and long ones shares", async () => {
    const labels = async (dataset) => (await run({ budgets: undefined }, dataset)).budgets.map(({ label }) => label);
    const long = structuredClone(zoo);
    long.conversations[0].memories.push({ id: "essay", text: "word ".repeat(3000) });
    expect(await labels(zoo)).toEqual(["50 tokens", "100 tokens", "200 tokens"]);
    expect(await labels(long)).toEqual(["0.5%", "2%", "8%"]);
  });
});

describe("added arms", () => {
  test("are paired with newest first and with memlab, and their misses are listed", async () => {
    const { overall, misses } = await run({ arms: { mine: () => ["otter", "bison", "adder", "crane", "heron"] } });
    const pairs = overall.differences.filter(({ arm, measure }) => arm === "mine" && measure === "40 tokens");
    expect(pairs).toMatchObject([
      { against: "newest first", wins: 1, losses: 0, verdict: "not conclusive" },
      { against: "memlab", wins: 0, losses: 5, verdict: "worse" },
    ]);
    expect(misses).toHaveLength(5);
    expect(misses[0]).toMatchObject({
      arm: "mine",
      missed: [{ id: "heron", rank: 5 }],
      betterArms: ["BM25", "memlab"],
    });
    expect(misses[1].missed).toMatchObject([{ id: "badger", rank: null }]);
  });

  test("may replace a stage, or index once and rank with ids, memories or hits", async () => {
    const index = vi.fn(([otter, heron]) => () => [otter, { memory: heron }, "badger", "otter"]);
    const { overall } = await run({ budgets: [100], arms: { empty: { merge: () => [] }, indexed: { index } } });
    expect(scoresOf(overall, "empty").recall).toEqual([0]);
    expect(scoresOf(overall, "indexed").recall).toEqual([0.5]);
    expect(index).toHaveBeenCalledOnce();
  });

  test("see no evidence, and cannot change what another arm sees", async () => {
    const vandal = vi.fn((_, memories) => memories.map((memory) => Object.assign(memory, { text: "x" })));
    const report = await run({ arms: { vandal } });
    expect(vandal.mock.calls[0].toSpliced(1, 1)).toEqual(["Where is the otter?", { now: expect.any(String) }]);
    expect(scoresOf(report.overall, "oracle").tokens).toEqual(scoresOf((await run()).overall, "oracle").tokens);
    expect(scoresOf(report.overall, "vandal").recall).toEqual([0.5]);
  });

  const everything = (hits) => ({ text: hits[0].memory.text.repeat(20), tokens: 1, kept: hits, dropped: [] });
  const idsOnly = { price: () => 1, render: (kept) => ({ text: kept[0].id, tokens: 1 }) };
  test.each([
    ["overspends and reports less", { pack: everything }, /"mine" failed.*spent \d+ tokens of a budget of 40/],
    ["keeps what it does not show", { layout: idsOnly }, /kept "otter" but left words of it out/],
    ["ranks an unknown memory", () => ["otter", "yeti"], /Element 1 is no known memory/],
    ["returns nothing", () => {}, /returned no array/],
    ["throws", () => JSON.parse("{"), /The arm "mine" failed on conversation 1: .*JSON/],
    ["misspells a stage", { ranker() {} }, /no field "ranker". Its fields are: decompose, rank/],
    ["counts in other tokens", { tokenizer: () => 0 }, /no field "tokenizer"/],
    ["replaces nothing", {}, /replaces no stage/],
    ["is a number", 7, /must be a ranking function or an object of stages/],
  ])("one that %s is refused", async (_, mine, message) => {
    await expect(run({ arms: { mine } })).rejects.toThrow(message);
  });
});

test("a second run embeds nothing, and the caller's embedder stays open", async () => {
  const embedder = { id: "length", embed: vi.fn(async (texts) => texts.map((t) => [t.length, 1])), close: vi.fn() };
  const options = { embedder, cache: join(scratch(), "cache.db"), onEmbedded: vi.fn(), onAnswered: vi.fn() };
  const first = await run(options);
  expect(embedder.embed.mock.calls.flatMap(([texts]) => texts)).toHaveLength(12 + 6);
  expect([options.onEmbedded.mock.lastCall, options.onAnswered.mock.lastCall]).toEqual([
    [12, 12],
    [36, 36],
  ]);
  embedder.embed.mockClear();
  const second = await run(options);
  expect(embedder.embed).not.toHaveBeenCalled();
  expect(embedder.close).not.toHaveBeenCalled();
  expect([second.questions, second.overall.differences]).toEqual([first.questions, first.overall.differences]);
});

test.each([
  [{ budgets: [0.02] }, zoo, /budgets\[0\] is 0.02. Give a share such as 2%/],
  [{ budgets: ["2%", "0%"] }, zoo, /budgets\[1\] is "0%"/],
  [{ arms: { oracle: () => [] } }, zoo, /"oracle" is a built-in arm/],
  [{}, withQuestions({ text: "Why?", evidence: [] }), /nothing to score/],
])("refuses bad input: %j", async (options, dataset, message) => {
  await expect(run(options, dataset)).rejects.toThrow(message);
});
