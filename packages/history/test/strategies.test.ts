import { firstFit, importance, openaiChat, packHistory, semanticDedup, summaryEvict } from "agent-memlab/history";
import { describe, expect, test, vi } from "vitest";
import { call, dialect, human, letterEmbedder, reply, system, tools, words } from "./dialects.ts";

const { write } = dialect("openaiChat");
const tokenizer = (text) => text.split(" ").length;
/** A message of `size` words costs five more, the system prompt 6, the last question 6 and the request 3. */
const chatOf = (...sizes) =>
  write([system("S"), ...sizes.map((size, i) => (i % 2 ? reply : human)(words(size, `m${i + 1}`))), human("Q")]);
const pack = (messages, options) => packHistory(messages, { format: openaiChat, tokenizer, ...options });
const kept = async (messages, options) => (await pack(messages, options)).messages.map((it) => messages.indexOf(it));

test("recency keeps the newest unbroken run of whole turns", async () => {
  expect(await kept(chatOf(1, 1, 50, 5, 5, 5), { budget: 60 })).toEqual([0, 5, 6, 7]);
});

test("firstFit keeps the oldest", async () => {
  const [messages, strategy] = [chatOf(5, 5, 50, 5, 1, 1), firstFit()];
  expect(await kept(messages, { budget: 60, strategy })).toEqual([0, 1, 2, 7]);
  expect(await kept(messages, { budget: 60, strategy, pin: ["system"] })).toEqual([0, 1, 2]);
});

describe("pins", () => {
  const messages = chatOf(5, 5, 5, 5, 50, 50);
  test.each([
    [
      ["system", "first_user", "last_user"],
      [0, 1, 7],
    ],
    [
      [3, -1],
      [3, 7],
    ],
    [[(message) => message.content.startsWith("m4")], [3, 4, 7]],
    [[], [7]],
  ])("%j keeps %j, with the question of a pinned answer", async (pin, indices) => {
    expect(await kept(messages, { budget: 40, pin })).toEqual(indices);
  });

  test("pins that do not fit give the tokens needed", async () => {
    await expect(pack(messages, { budget: 20, reserve: 10 })).rejects.toMatchObject({ needed: 25, budget: 20 });
  });
});

describe("importance", () => {
  const scored = (...scores) => importance((_message, index) => scores[index - 1]);

  test("drops the lowest first, and the oldest among equals", async () => {
    const messages = chatOf(5, 5, 5, 5, 5, 5);
    expect(await kept(messages, { budget: 55, strategy: scored(9, 1, 9, 5, 9, 2) })).toEqual([0, 1, 3, 4, 5, 7]);
    expect(await kept(messages, { budget: 45, strategy: importance(() => 1) })).toEqual([0, 3, 5, 6, 7]);
  });

  test("a valued answer keeps its question", async () => {
    expect(await kept(chatOf(5, 5, 5, 5), { budget: 35, strategy: scored(0, 9, 5, 5) })).toEqual([0, 1, 2, 5]);
  });

  test("a message that can never fit does not take the rest with it", async () => {
    expect(await kept(chatOf(500, 5, 5, 5), { budget: 35, strategy: scored(9, 9, 1, 1) })).toEqual([0, 3, 4, 5]);
  });
});

describe("summaryEvict", () => {
  test("is not called while everything fits", async () => {
    const summarise = vi.fn();
    await pack(chatOf(5, 5), { budget: 35, strategy: summaryEvict(summarise) });
    expect(summarise).not.toHaveBeenCalled();
  });

  test("puts the summary after the system prompt, cut to fit", async () => {
    const messages = chatOf(99, 99, 5, 5);
    const packed = await pack(messages, { budget: 120, strategy: summaryEvict(async () => words(999)) });
    const summary = { role: "user", content: expect.stringMatching(/^Summary of earlier messages:\nword .*…$/) };
    expect(packed.messages).toEqual([messages[0], summary, ...messages.slice(3)]);
    expect(packed.tokens).toBe(120);
    expect(packed.dropped.map(({ reason }) => reason)).toEqual(["summarised", "summarised"]);
  });

  test("a summary of the size that was asked for is not cut", async () => {
    const strategy = summaryEvict((_evicted, _previous, maxTokens) => words(maxTokens), { maxTokens: 30 });
    const packed = await pack(chatOf(99, 99), { budget: 120, strategy });
    expect(packed.messages[1].content).toMatch(/word$/);
    expect(packed.tokens).toBeLessThanOrEqual(15 + 30);
  });

  test("is extended only when more is evicted, and sees each message once", async () => {
    const summarise = vi.fn((evicted, previous = "") => `${previous}+${evicted.length}`);
    const all = chatOf(...Array(60).fill(10));
    let [packed, changes] = [undefined, 0];
    for (let length = 2; length <= all.length; length += 2) {
      packed = await pack(all.slice(0, length), {
        budget: 300,
        strategy: summaryEvict(summarise),
        state: packed?.state,
      });
      changes += Number(packed.prefixChanged);
    }
    expect(changes).toBeGreaterThan(1);
    expect(summarise).toHaveBeenCalledTimes(changes);
    expect(summarise.mock.calls.flatMap(([evicted]) => evicted)).toEqual(packed.dropped.map(({ message }) => message));
    expect(packed.messages[1].content.split("+")).toHaveLength(changes + 1);
  });
});

describe("semanticDedup", () => {
  const sameToAll = { id: "same", embed: async (texts) => texts.map(() => [1, 0]) };
  const turns = (...questions) => write([...questions.flatMap((it) => [human(it), reply("Noted")]), human("Zzz")]);
  const keptBy = (embedder, messages, options) =>
    kept(messages, { budget: 999, strategy: semanticDedup(embedder, options) });

  test("drops a near-duplicate turn and keeps the first copy", async () => {
    const messages = turns("My cat is called Miso", "Book a flight", "Well, my cat is called Miso!");
    expect(await keptBy(letterEmbedder, messages, { threshold: 0.9 })).toEqual([0, 1, 2, 3, 6]);
    expect(await keptBy(letterEmbedder, messages, { threshold: 1 })).toHaveLength(7);
  });

  test.each([
    ["Pay 50", "Pay 500"],
    ["Pay $50", "Please pay €50"],
    ["Pay fifty", "Please pay fifteen"],
    ["Set it to 5", "Set it to -5 please"],
    ["I do eat fish", "I don't eat fish at all"],
    ["Send it to Anna", "Please send it to Hanna"],
    ["Paint it red", "Paint it blue"],
    ["Anna owes Ben", "Ben owes Anna"],
    ["付五十元", "付五百元"],
  ])("%j is corrected by %j", async (first, second) => {
    expect(await keptBy(sameToAll, turns(first, second))).toHaveLength(5);
    expect(await keptBy(sameToAll, turns(first, first))).toHaveLength(3);
  });

  test("a text that the model cannot read is no copy, however near its vector", async () => {
    const messages = turns("Кошка спит", "Кошка спит у окна");
    expect(await keptBy({ ...sameToAll, languages: ["en"] }, messages)).toHaveLength(5);
    expect(await keptBy(sameToAll, messages)).toHaveLength(3);
  });

  test("going back to the first figure is a correction too", async () => {
    expect(await keptBy(sameToAll, turns("Pay 50", "Pay 500", "Pay 50"))).toHaveLength(7);
  });

  test("a repeated question stays when its answer is new, or came from a tool", async () => {
    const answers = write([human("Time?"), reply("9:00"), human("Time?"), reply("9:05"), human("Zzz")]);
    const looked = [human("Time?"), tools([call("a", "9:00")])];
    expect(await keptBy(letterEmbedder, answers)).toHaveLength(5);
    expect(await keptBy(letterEmbedder, write([...looked, ...looked, human("Zzz")]))).toHaveLength(7);
  });

  test("hands over to its fallback, and embeds a text once", async () => {
    const embed = vi.fn(letterEmbedder.embed);
    const strategy = semanticDedup({ id: "spy", embed }, { fallback: firstFit() });
    const messages = turns("Cat", "Cat", "Dog", "Emu");
    const { dropped } = await pack(messages, { budget: 33, strategy });
    expect(dropped.map(({ index, reason }) => `${index} ${reason}`)).toEqual([
      "2 duplicate",
      "3 duplicate",
      "6 no-room",
      "7 no-room",
    ]);
    await pack(messages, { budget: 33, strategy });
    expect(embed).toHaveBeenCalledTimes(1);
  });
});

describe("a strategy of the caller's own", () => {
  const messages = chatOf(20, 20, 20, 20, 5, 5);
  const choosing = (choose) => ({ budget: 60, strategy: { choose } });

  test("that evicts too little is followed by recency", async () => {
    const options = choosing(() => ({ evicted: new Map() }));
    expect(await kept(messages, options)).toEqual([0, 5, 6, 7]);
  });

  test("cannot evict a pinned step", async () => {
    const options = choosing(({ steps }) => ({ evicted: new Map(steps.map((step) => [step, "no-room"])) }));
    expect(await kept(messages, options)).toEqual([0, 7]);
  });

  test.each([10, 30, 900])("cannot go over the budget with a summary of %i words", async (size) => {
    const summary = { text: words(size), shown: words(size) };
    const options = choosing(() => ({ evicted: new Map(), summary }));
    expect((await pack(messages, options)).tokens).toBeLessThanOrEqual(60);
  });
});

const cyclic = { type: "mystery" };
cyclic.self = cyclic;

test.each([
  ["messages", "hello", {}],
  ["messages[0]", [null], {}],
  ["messages[0]", [{ role: "narrator", content: "Hi" }], {}],
  ["messages[0]", [{ role: "user", content: 7 }], {}],
  ["messages[0]", [{ role: "user", content: [cyclic] }], {}],
  ["options.budget", [], { budget: Number.NaN }],
  ["options.format", [], { format: "openai" }],
  ["options.strategy", [], { strategy: firstFit }],
  ["options.pin[0]", [], { pin: ["last"] }],
  ["options.tools", [], { tools: [cyclic] }],
  ["options.state.version", [], { state: {} }],
  ["options.tokenizer", chatOf(), { tokenizer: (text) => [...text] }],
  ["options.strategy.choose().evicted", chatOf(1), { strategy: { choose: () => ({ evicted: [] }) } }],
  ["score", chatOf(1), { strategy: importance(() => undefined) }],
  ["summarise", chatOf(999), { strategy: summaryEvict(() => undefined) }],
])("bad input names its field: %s", async (field, messages, options) => {
  await expect(pack(messages, { budget: 99, ...options })).rejects.toMatchObject({ code: "INVALID_INPUT", field });
});

test("an empty history is an empty window", async () => {
  expect((await pack([], { budget: 9 })).messages).toEqual([]);
});
