import { o200k } from "@agent-memlab/core";
import { localEmbedder } from "@agent-memlab/embed";
import { defaultLayout } from "@agent-memlab/format";
import { openSqliteStore } from "@agent-memlab/store";
import fc from "fast-check";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { awkwardMemories, awkwardText } from "../../core/test/awkward-text.ts";
import { openMemory } from "../src/index.ts";

const user = "priya";
const model = localEmbedder();
afterAll(() => model.close());

async function remembering(memories, options = {}) {
  const memory = await openMemory({ path: ":memory:", embedder: false, ...options });
  onTestFinished(() => memory.close());
  await memory.add(
    memories.map((given) => (typeof given === "string" ? { text: given } : given)),
    { user },
  );
  return (question, options) => memory.recall(question, { user, budget: 200, ...options });
}

const texts = (context) => context.kept.map((hit) => hit.memory.text);
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const day = (n) => new Date(Date.UTC(2024, 0, 1 + n));

describe("the budget", () => {
  test("holds for the final text of many short, dated memories", async () => {
    const recall = await remembering(times(60, (n) => ({ text: `tea ${n}`, speaker: "Priya", at: day(n) })));
    for (const budget of times(40, (n) => 30 + 7 * n)) {
      const { text } = await recall("tea", { budget });
      expect(o200k(text)).toBeLessThanOrEqual(budget);
      expect(o200k(text)).toBeGreaterThan(budget - 25);
    }
  });

  test("holds on awkward memories and awkward questions", async () => {
    const property = fc.asyncProperty(awkwardMemories, awkwardText, fc.nat(120), async (memories, question, budget) => {
      const recall = await remembering(memories);
      const context = await recall(`${question} ${memories[0]?.text}`, { budget });
      expect(context.tokens).toBe(o200k(context.text));
      expect(context.tokens).toBeLessThanOrEqual(budget);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("no room can be told from no match", async () => {
    const recall = await remembering([`tea ${"and more tea ".repeat(100)}`, "green tea"]);
    expect(await recall("tea", { budget: 30 })).toMatchObject({
      kept: [{ memory: { text: "green tea" } }],
      dropped: [{ reason: "too-large" }],
    });
    expect(await recall("coffee")).toMatchObject({ text: "", tokens: 0, kept: [], dropped: [] });
  });

  test("is counted in the caller's tokenizer", async () => {
    const recall = await remembering(["green tea", "black tea"], { tokenizer: (text) => text.length });
    const context = await recall("tea", { budget: 60 });
    expect([context.kept.length, context.tokens]).toEqual([1, context.text.length]);
  });
});

describe("awkward text", () => {
  test.each([
    ["我下个月搬到北京工作", "北京"],
    ["来週は京都へ行きます", "京都はいつ？"],
    ["We met at the café in Nîmes", "cafe nimes"],
    ["We met at the cafe", "Café"],
    ["Ticket ABC-123 is open", "ABC-123?"],
    ["The log is in /var/log/app.txt", '"/var/log/app.txt" AND NOT (x OR'],
    ["O'Brien isn't here", "where's O'Brien's desk?"],
    ["Never set __proto__ or constructor", "__proto__ constructor"],
    ["It printed <|endoftext|> twice", "<|endoftext|>"],
    ["before\0after the nul", "nul"],
  ])("%j is found by %j", async (text, question) => {
    const recall = await remembering([text, "Something else", "今天天气很好"]);
    expect(texts(await recall(question))[0]).toBe(text);
  });

  test("a lone surrogate and 200 KB of one letter are ordinary text", async () => {
    const huge = `scream ${"a".repeat(200_000)}`;
    const recall = await remembering(["broken \ud83d emoji", huge]);
    expect(texts(await recall("emoji \ud83d"))).toEqual(["broken \ufffd emoji"]);
    expect(texts(await recall("scream", { budget: 30_000 }))).toEqual([huge]);
  });
});

describe("with the model", () => {
  const facts = [
    "I have a gluten intolerance",
    "Priya works at Calico Systems",
    "Priya does not eat meat",
    "My bicycle has a flat tyre",
    "The rent is due on the first",
    ...times(30, (n) => `Order ZX-${4400 + n} has shipped`),
  ];

  test("a rare identifier and a paraphrase with no shared word are both found", async () => {
    const recall = await remembering(facts, { embedder: model });
    expect(texts(await recall("ZX-4417"))[0]).toBe("Order ZX-4417 has shipped");
    expect(texts(await recall("When do I pay the landlord?"))[0]).toBe("The rent is due on the first");
    expect(texts(await recall("Suggest something for dinner", { budget: 40 }))).toContain(
      "I have a gluten intolerance",
    );
  });

  test("both halves of a question are answered in the room for two", async () => {
    const recall = await remembering(facts, { embedder: model });
    const { kept } = await recall("Where does Priya work and what should she not eat?", { budget: 28 });
    expect(kept.map(({ query, memory }) => [query, memory.text])).toEqual([
      ["Where does Priya work", "Priya works at Calico Systems"],
      ["what should Priya not eat?", "Priya does not eat meat"],
    ]);
  });

  test("minSimilarity leaves out what is unrelated, but not what shares a word", async () => {
    const recall = await remembering(facts, { embedder: model });
    expect(texts(await recall("Who painted Guernica?"))).not.toEqual([]);
    expect(texts(await recall("Who painted Guernica?", { minSimilarity: 0.3 }))).toEqual([]);
    expect(texts(await recall("rent", { minSimilarity: 0.99 }))).toEqual(["The rent is due on the first"]);
  });

  test("one distant match inside a filter beats many close ones outside it", async () => {
    const outside = times(80, (n) => ({ text: `I drank green tea ${n}`, session: "kitchen" }));
    const recall = await remembering([...outside, { text: "Had a hot drink", session: "train" }], { embedder: model });
    expect(texts(await recall("green tea", { budget: 30, filter: { session: "train" } }))).toEqual(["Had a hot drink"]);
  });

  test("small talk recalls nothing but pins", async () => {
    const recall = await remembering(["Thanks for the tea, ok?", { text: "Call me Pri", pinned: true }], {
      embedder: model,
    });
    expect(texts(await recall("ok, thanks"))).toEqual(["Call me Pri"]);
    expect(texts(await recall("tea"))).toEqual(["Call me Pri", "Thanks for the tea, ok?"]);
  });

  test("a question about what the assistant said finds the end of its long message", async () => {
    const filler = times(40, (n) => `Step ${n} is to keep the bench tidy and to plan ahead.`).join(" ");
    const answer = `${filler} Finally, seal the oak with two coats of tung oil.`;
    const chatter = times(60, (n) => [
      `I sanded board ${n} of the oak table today`,
      `Board ${n} sounds smooth.`,
    ]).flat();
    const turns = [...chatter, "Any advice on the last steps?", answer];
    const chat = turns.map((text, n) => ({ text, speaker: n % 2 ? "assistant" : "user", session: "s", at: day(0) }));
    const recall = await remembering(chat, { embedder: model });
    expect(texts(await recall("Which finish did you recommend to seal the oak?", { budget: 800 }))).toContain(answer);
  });
});

describe("the context", () => {
  test("shows turns that share a time in the order in which they were said", async () => {
    const said = ["tea one", "tea tea tea two", "tea tea three"];
    const recall = await remembering(
      said.map((text) => ({ text, session: "s", at: day(0) })),
      { layout: defaultLayout({ header: "" }) },
    );
    expect((await recall("tea")).text).toBe("1 January 2024\n- tea one\n- tea tea tea two\n- tea tea three\n");
  });

  test("is not crowded by repeats of one fact", async () => {
    const others = [
      "I do not drink green tea",
      "I drink green tea 2 times a day",
      "My aunt once sent me some rather old tea",
    ];
    const recall = await remembering([
      ...others,
      ...times(300, (n) => ({ text: "I drink green tea", at: day(n % 50) })),
    ]);
    expect(texts(await recall("Do I drink green tea?", { budget: 80 }))).toEqual(
      expect.arrayContaining([...others, "I drink green tea"]),
    );
  });

  test("is the caller's to change", async () => {
    const recall = await remembering([{ text: "green tea", metadata: { tags: ["a"] } }]);
    const [{ memory }] = (await recall("tea")).kept;
    memory.text = "changed";
    memory.metadata.tags.push("b");
    expect((await recall("tea")).kept[0].memory).toMatchObject({ text: "green tea", metadata: { tags: ["a"] } });
  });

  test("follows the caller's own async decomposer", async () => {
    const recall = await remembering(["green tea", "rye bread"], {
      decompose: async (question) => question.split("|"),
    });
    expect((await recall("tea|bread")).kept.map((hit) => hit.query)).toEqual(["tea", "bread"]);
  });
});

describe("a failure is an error, never an empty result", () => {
  test("of the embedder", async () => {
    const embed = async (texts, kind) =>
      kind === "query" ? Promise.reject(new Error("offline")) : texts.map(() => [1, 0]);
    const recall = await remembering(["green tea"], { embedder: { id: "flaky", embed } });
    await expect(recall("tea")).rejects.toMatchObject({ code: "EMBEDDER_FAILED", cause: { message: "offline" } });
  });

  test("of the store", async () => {
    const store = await openSqliteStore({ path: ":memory:" });
    const recall = await remembering(["green tea"], { path: undefined, store });
    await store.close();
    await expect(recall("tea")).rejects.toMatchObject({ code: "STORE_CLOSED" });
  });
});

test("a recall says which of its drops could never fit, and which lost to a better hit", async () => {
  const memory = await openMemory({ path: ":memory:", embedder: false });
  onTestFinished(() => memory.close());
  await memory.add([{ text: "green tea" }, { text: "black tea" }, { text: "tea leaf ".repeat(40) }], { user: "ann" });
  const { dropped } = await memory.recall("tea", { user: "ann", budget: 15 });
  expect(dropped.map(({ reason }) => reason)).toEqual(["no-room", "too-large"]);
});
