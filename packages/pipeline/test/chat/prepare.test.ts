import { o200k, RECALL_HEADER } from "@agent-memlab/core";
import { anthropicMessages, packHistory } from "agent-memlab/history";
import { describe, expect, test, vi } from "vitest";
import {
  call,
  DIALECTS,
  deepFreeze,
  dialect,
  human,
  letterEmbedder,
  reply,
  system,
  tools,
  words,
} from "../../../history/test/dialects.ts";
import { faultsIn } from "../../../history/test/validators.ts";
import { ann, chat, filler, open } from "./chat.ts";

const FACTS = ["My locker code is 4417.", "My dentist is Dr Okafor."];
const opening = [
  system("Be brief."),
  ...[...FACTS.flatMap((it) => [it, "Noted."]), ...filler(20)].map((text, i) => (i % 2 ? reply : human)(text)),
];

describe.each(DIALECTS)("$name", ({ name, format, write }) => {
  const options = { ...ann, format };

  test("what left the window is recalled into the last human message, under one budget", async () => {
    const { memory, texts } = await open();
    const messages = deepFreeze(write([...opening, human("What is my locker code?"), tools([call("a", "ok")])]));
    await memory.record(messages, options);
    const before = await texts();
    for (let budget = 200; budget < 600; budget += 19) {
      const turn = await memory.prepare(messages, { ...options, budget, reserve: 20 });
      expect(faultsIn(name, turn.messages)).toEqual([]);
      expect(JSON.stringify(turn.messages.filter((it) => !messages.includes(it)))).toMatch(/4417.*What is my locker/);
      expect(turn.tokens).toBe((await packHistory(turn.messages, { budget: budget - 20, format })).tokens);
      await memory.record(turn.messages, options);
    }
    expect(await texts()).toEqual(before);
  });

  test("a blank line parts the block from the question, even where text parts are joined", async () => {
    const { memory } = await open();
    await memory.add({ text: "The deposit is 750" }, { user: "ann" });
    const { messages } = await memory.prepare(write([human("2 deposits?", { image: true })]), {
      ...options,
      budget: 8000,
    });
    const parts = messages[0].content ?? messages[0].parts;
    expect(parts.map(({ text }) => text ?? "").join("")).toContain("750\n\n2 deposits?");
  });

  test("two turns that recall different memories share their prefix, byte for byte", async () => {
    const { memory } = await open();
    await memory.add(
      FACTS.map((text) => ({ text })),
      { user: "ann" },
    );
    const script = [system("Be brief."), human("Hi"), reply("Hello"), human("My locker code?")];
    const first = await memory.prepare(write(script), { ...options, budget: 999 });
    const later = write([...script, reply("There."), human("Who is my dentist?")]);
    const second = await memory.prepare(later, { ...options, budget: 999, state: first.state });
    expect(first.recalled.text).toContain("4417");
    expect(second.recalled.text).toContain("Okafor");
    expect(second.messages.slice(0, -1)).toEqual(later.slice(0, -1));
    expect(first.messages.slice(0, -1)).toEqual(later.slice(0, -3));
  });
});

test("it recalls once per human turn, and a memory forgotten on the way leaves the prompt", async () => {
  const embed = vi.fn(letterEmbedder.embed);
  const { memory } = await open({ embedder: { id: "spy", embed } });
  const ids = await memory.add(
    FACTS.map((text) => ({ text })),
    { user: "ann" },
  );
  const { write } = dialect("openaiChat");
  const script = [human("My locker code?"), tools([call("a", "ok")]), tools([call("b", "ok")])];
  const step = (length, state) => memory.prepare(write(script.slice(0, length)), { ...ann, budget: 999, state });

  const first = await step(1);
  await memory.add({ text: "The locker code may change." }, { user: "ann" });
  embed.mockClear();
  const second = await step(2, JSON.parse(JSON.stringify(first.state)));
  expect(second.messages[0]).toEqual(first.messages[0]);
  expect(embed).not.toHaveBeenCalled();

  await memory.forget({ user: "ann", ids: [ids[0]] });
  expect(JSON.stringify(await step(3, second.state))).not.toContain("4417");
});

test("what is in the window is not recalled, and with nothing to add the messages are the caller's own", async () => {
  const { memory } = await open();
  const messages = chat(FACTS[0], "Noted.", "What is my locker code?");
  await memory.record(messages, ann);
  const turn = await memory.prepare(messages, { ...ann, budget: 999 });
  expect(turn.recalled).toEqual({ text: "", tokens: 0, memories: [] });
  expect(turn.messages.map((message) => messages.indexOf(message))).toEqual([0, 1, 2]);
});

test("a branch that is being replaced is not recalled", async () => {
  const { memory } = await open();
  await memory.record(chat("Hi", "Hello", "Pick a locker code", "The locker code is 1111."), ann);
  for (const question of ["Pick a locker code", "Pick a longer locker code"]) {
    expect((await memory.prepare(chat("Hi", "Hello", question), { ...ann, budget: 999 })).recalled.text).toBe("");
  }
});

test.each([
  ["Where does Priya work?", "At a bank.", "and her sister?", "Priya's sister is a pilot."],
  ["Who is my manager?", "Tomas.", "and his sister?", "Tomas has a sister in Oslo."],
  ["Where does Tomas work?", "At a bank.", "Which sister of Priya is a pilot?", "Priya's sister is a pilot."],
])("after %j and %j, %j finds %j", async (asked, answered, question, wanted) => {
  const { memory } = await open();
  const texts = [
    "My sister is a vet.",
    "Priya's sister is a pilot.",
    "Tomas has a sister in Oslo.",
    "Lee's sister sings.",
  ];
  await memory.add(
    texts.map((text) => ({ text })),
    { user: "ann" },
  );
  const turn = await memory.prepare(chat(asked, answered, question), { ...ann, budget: 999 });
  expect(turn.recalled.memories[0].text).toBe(wanted);
});

test("a strategy that evicts nothing is held to the budget", async () => {
  const { memory } = await open();
  await memory.add({ text: FACTS[0] }, { user: "ann" });
  const strategy = { choose: () => ({ evicted: new Map() }) };
  const turn = await memory.prepare(chat(...filler(20), "My locker code?"), { ...ann, budget: 200, strategy });
  expect(turn.tokens).toBeLessThanOrEqual(200);
  expect(turn.recalled.text).toContain("4417");
});

test("the block keeps to recallBudget, and gives way to the pins", async () => {
  const { memory } = await open();
  await memory.add(
    Array.from({ length: 50 }, (_, n) => ({ text: `Locker ${n} is free.` })),
    { user: "ann" },
  );
  const small = await memory.prepare(chat("Which locker?"), { ...ann, budget: 999, recallBudget: 40 });
  expect(o200k(small.recalled.text)).toBeGreaterThan(25);
  expect(small.recalled.tokens).toBeLessThanOrEqual(40);
  const long = chat(`Which locker? ${words(185)}`);
  expect((await memory.prepare(long, { ...ann, budget: 200 })).messages).toEqual(long);
  await expect(memory.prepare(long, { ...ann, budget: 150 })).rejects.toMatchObject({ code: "BUDGET_TOO_SMALL" });
});

test("for Anthropic the block follows tool results, and thinking that followed an earlier block is stripped", async () => {
  const { memory } = await open();
  await memory.add(
    FACTS.map((text) => ({ text })),
    { user: "ann" },
  );
  const { write } = dialect("anthropicMessages");
  const options = { ...ann, format: anthropicMessages, budget: 999 };
  const script = [human("My locker code?"), reply("There.", { thinking: "Hmm" }), human("Book it")];
  const { state } = await memory.prepare(write(script.slice(0, 1)), options);
  const asked = tools([call("a", "ok")], { thinking: "Hmm", aside: "Who is my dentist?" });
  const { messages, changed } = await memory.prepare(write([...script, asked]), { ...options, state });
  expect(changed).toEqual([{ index: 1, reason: "stale-thinking" }]);
  expect(messages.at(-1).content).toMatchObject([
    { type: "tool_result" },
    { text: expect.stringContaining(RECALL_HEADER) },
    { text: "Who is my dentist?" },
  ]);
});
