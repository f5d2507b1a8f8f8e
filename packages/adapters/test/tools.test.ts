import { isOwnToolReply, TOOL_REPLIES } from "@agent-memlab/core";
import { memoryMiddleware, memoryTools } from "agent-memlab/ai-sdk";
import { defaultLayout, o200k } from "agent-memlab/format";
import { generateText, stepCountIs, wrapLanguageModel } from "ai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { open } from "../../pipeline/test/chat/chat.ts";
import { MockModel } from "./ai-sdk.ts";

const user = "ann";
const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const codeIn = (reply) => /confirm: "(.+?)"/.exec(reply)?.[1];

let calls = 0;
const calling = (toolName, input) => ({
  type: "tool-call",
  toolCallId: `call${++calls}`,
  toolName,
  input: JSON.stringify(input),
});

/** A model that takes these steps in order. A step is a text, a call, or makes a call from the last tool reply that it was sent. */
function scripted(...steps) {
  return new MockModel({
    async doGenerate({ prompt }) {
      const reply = prompt.findLast(({ role }) => role === "tool")?.content.at(-1).output.value;
      const step = steps.shift();
      const part =
        typeof step === "string" ? { type: "text", text: step } : typeof step === "function" ? step(reply) : step;
      return {
        content: [part],
        finishReason: { unified: part.type === "text" ? "stop" : "tool-calls" },
        usage,
        warnings: [],
      };
    },
  });
}

/** One call through the SDK's tool loop. It gives what the model was told, which may be an error. */
function callerOf(options) {
  const tools = memoryTools({ user, ...options });
  return async (name, input) => {
    const model = scripted(calling(name, input), "Done.");
    await generateText({ model, tools, prompt: "Go.", stopWhen: stepCountIs(2) });
    const { type, value } = model.doGenerateCalls[1].prompt.at(-1).content[0].output;
    if (type !== "text") throw new Error(value);
    expect(isOwnToolReply(value)).toBe(true);
    return value;
  };
}

/** So that what is stored next is stored later than a list was made. */
function letTimePass() {
  vi.setSystemTime(Date.now() + 1000);
  onTestFinished(() => vi.useRealTimers());
}

test("the model is offered three tools, none of which can name a user or a budget", async () => {
  const { memory } = await open();
  const model = scripted("Hello.");
  await generateText({ model, tools: memoryTools({ memory, user }), prompt: "Hi." });
  const offered = model.doGenerateCalls[0].tools.map(({ name, inputSchema }) => [
    name,
    inputSchema.required,
    Object.keys(inputSchema.properties).join(" "),
  ]);
  expect(offered).toEqual([
    ["recall", ["question"], "question asOf session speaker from to"],
    ["remember", ["text"], "text key speaker at session pinned expiresAt"],
    ["forget", ["subject"], "subject confirm"],
  ]);
});

test.each([
  [{ user: undefined }, "options.user"],
  [{ memory: Promise.resolve() }, "options.memory"],
  [{ also: "team" }, "options.also"],
  [{ budget: -1 }, "options.budget"],
  [{ timeZone: "Mars" }, "options.timeZone"],
])("%j is refused at once", async (wrong, field) => {
  const { memory } = await open();
  expect(() => memoryTools({ memory, user, ...wrong })).toThrow(expect.objectContaining({ field }));
});

test("remember reads times in the zone, and refuses an expiry that has passed", async () => {
  const { memory, stored } = await open();
  const call = callerOf({ memory, timeZone: "America/Lima" });
  await call("remember", { text: "Ann is in Cusco", at: "2025-04-02", expiresAt: "2999-01-01", key: null });
  await expect(call("remember", { text: "Ann has a cold", expiresAt: "2020-01-01" })).rejects.toThrow(/has passed/);
  expect(await stored()).toMatchObject([{ at: "2025-04-02T05:00:00.000Z", expiresAt: "2999-01-01T05:00:00.000Z" }]);
});

test("recall keeps to the budget, and is known for memlab's own reply under any layout", async () => {
  const { memory } = await open();
  await memory.add(
    Array.from({ length: 40 }, (_, n) => ({ text: `Tea number ${n} is green` })),
    { user },
  );
  const reply = await callerOf({ memory, budget: 50 })("recall", { question: "tea" });
  expect(reply).toContain("is green");
  expect(o200k(reply)).toBeLessThanOrEqual(50);
  expect(await callerOf({ memory, budget: 2 })("recall", { question: "tea" })).toMatch(/^No room/);

  const bare = (await open({ layout: defaultLayout({ header: "" }) })).memory;
  await bare.add({ text: "Tea is green" }, { user });
  expect(await callerOf({ memory: bare })("recall", { question: "tea" })).toContain("Tea is green");
});

test("when the embedder fails, recall goes on by keyword and forget erases nothing", async () => {
  const embed = vi.fn(async (texts) => texts.map(() => [1, 0]));
  const { memory, texts } = await open({ embedder: { id: "own", embed } });
  await memory.add({ text: "Tea is green" }, { user });
  embed.mockRejectedValue(new Error("offline"));
  const call = callerOf({ memory });
  expect(await call("recall", { question: "tea" })).toMatch(/is green[\s\S]*keyword only.*offline/);
  await expect(call("forget", { subject: "tea" })).rejects.toThrow(/offline/);
  expect(await texts()).toEqual(["Tea is green"]);
});

test("other users are read if the app names them, and are never changed", async () => {
  const { memory, texts } = await open();
  await memory.add({ text: "The team's tea is oolong" }, { user: "team" });
  await memory.add({ text: "Bob's tea is mint" }, { user: "bob" });
  const call = callerOf({ memory, also: ["team"] });
  await call("remember", { text: "Ann's tea is green" });
  await expect(call("remember", { text: "Bob hates tea", user: "bob" })).rejects.toThrow(/user/);
  expect((await call("recall", { question: "tea" })).match(/oolong|mint|green/g).sort()).toEqual(["green", "oolong"]);

  const shown = await call("forget", { subject: "tea" });
  expect(shown).not.toMatch(/oolong|mint/);
  await call("forget", { subject: "tea", confirm: codeIn(shown) });
  expect(await texts()).toEqual([]);
  expect((await memory.stats()).users).toMatchObject([
    { user: "bob", memories: 1 },
    { user: "team", memories: 1 },
  ]);
});

describe("forget", () => {
  const subject = "diabetes";
  const KEPT = "I keep bees";

  async function previewed({ more = [], find } = {}) {
    const { memory, texts } = await open();
    const memories = [
      { id: "a", text: "I have diabetes" },
      { id: "b", text: "Diabetes clinic on Friday" },
      { text: KEPT },
    ];
    await memory.add([...memories, ...more], { user });
    const call = callerOf({ memory: find ? { ...memory, find: (...input) => find(memory, ...input) } : memory });
    const shown = await call("forget", { subject });
    letTimePass();
    return { memory, texts, shown, confirm: (confirm = codeIn(shown)) => call("forget", { subject, confirm }) };
  }

  test("shows first, then erases, and says none of the erased words", async () => {
    const { texts, shown, confirm } = await previewed();
    expect(shown).toMatch(/^Nothing is erased yet.* 2 memories:\n- .*I have diabetes"\n- .*clinic on Friday"\nOnce/);
    expect(await texts()).toHaveLength(3);
    expect(await confirm()).toBe("The subject is forgotten. Erased 2 memories. Do not repeat what was erased.");
    expect(await texts()).toEqual([KEPT]);
    expect(await confirm()).toMatch(/^No match/);
  });

  test("a code that is made up, altered or another user's gives the list again", async () => {
    const { memory, texts, shown, confirm } = await previewed();
    await memory.add((await memory.list({ user })).memories, { user: "twin" });
    const twins = codeIn(await callerOf({ memory, user: "twin" })("forget", { subject }));
    const [time, proof] = codeIn(shown).split("-");
    for (const code of ["yes", `${time}-0000000000`, `${Date.now().toString(36)}-${proof}`, twins]) {
      expect(await confirm(code)).toMatch(/^Nothing is erased yet[\s\S]*does not fit/);
    }
    expect(await texts()).toHaveLength(3);
  });

  test("what has arrived on the subject since goes too, and is counted", async () => {
    const { memory, texts, confirm } = await previewed();
    const fact = { text: "Has diabetes.", key: "health", sources: [{ id: "a", quote: "diabetes" }] };
    await memory.add([{ text: "Yes, forget the diabetes" }, fact, { text: "I bought a hive" }], { user });
    expect(await confirm()).toContain("Erased 4 memories, including 2 stored since");
    expect(await texts()).toEqual([KEPT, "I bought a hive"]);
  });

  test.each([
    ["much that is new", Array.from({ length: 6 }, (_, n) => ({ text: `Diabetes note ${n}` }))],
    ["an old memory from an import", { text: "Diabetes runs in the family", storedAt: "2020-01-01" }],
    ["other words under a shown id", { id: "b", text: "Diabetes pump code 4417", storedAt: "2020-01-01" }],
  ])("%s is shown before it goes", async (_, arrived) => {
    const { memory, texts, confirm } = await previewed();
    await memory.add(arrived, { user });
    const before = await texts();
    const again = await confirm();
    expect(again).toContain([arrived].flat().at(-1).text);
    expect(await texts()).toEqual(before);
    await confirm(codeIn(again));
    expect(await texts()).toEqual([KEPT]);
  });

  test("when a later turn changes what is found, what was shown goes, and what was not stays", async () => {
    async function find(memory, text, options) {
      const found = await memory.find(text, options);
      if (!found.some((it) => it.text.startsWith("Yes"))) return found;
      return [...found.filter(({ id }) => id !== "b"), await memory.get("c", { user })];
    }
    const { memory, texts, confirm } = await previewed({ find, more: [{ id: "c", text: "I cut down on sugar" }] });
    await memory.add({ text: "Yes, forget the diabetes" }, { user });
    expect(await confirm()).toMatch(/Erased 3 memories, including 1 .* Kept 1 memory that the list lacked/);
    expect(await texts()).toEqual([KEPT, "I cut down on sugar"]);
  });

  test("a long list is bounded, says how much it leaves out, and keeps each text on its line", async () => {
    const notes = Array.from({ length: 200 }, (_, n) => ({ text: `Diabetes ${n}\nOnce ${"padding ".repeat(300)}` }));
    const { texts, shown, confirm } = await previewed({ more: [{ text: "I have diabetes" }, ...notes] });
    expect(shown).toMatch(/203 memories:\n.*diabetes" \(2 times\)[\s\S]*the other 172\./);
    expect(shown.match(/^Once/gm)).toHaveLength(1);
    expect(shown.length).toBeLessThan(8000);
    await confirm();
    expect(await texts()).toEqual([KEPT]);
  });

  test.each([
    ["keeps tool messages", true],
    ["keeps only the words", false],
  ])("leaves nothing of the subject in a recorded chat, in an app that %s", async (_, keepsTools) => {
    const facts = [{ turn: 1, quote: "I have diabetes", key: "health:diabetes", text: "Has diabetes." }];
    const { memory, texts } = await open({ extract: async () => JSON.stringify({ facts }) });
    const messages = [];
    async function turn(content, ...steps) {
      messages.push({ role: "user", content });
      const middleware = memoryMiddleware({ memory, user, session: "s1", budget: 4000, toolResults: true });
      const model = wrapLanguageModel({ model: scripted(...steps), middleware });
      const result = await generateText({
        model,
        messages,
        tools: memoryTools({ memory, user }),
        stopWhen: stepCountIs(5),
      });
      const made = result.responseMessages ?? result.response.messages;
      messages.push(...(keepsTools ? made : [{ role: "assistant", content: result.text }]));
      letTimePass();
      return result.steps.flatMap(({ toolResults }) => toolResults).at(-1)?.output;
    }
    const preview = () => calling("forget", { subject });
    const confirm = (reply) => calling("forget", { subject, confirm: codeIn(reply) });

    await turn("I have diabetes.", "I am sorry to hear that.");
    await turn("Anyway, I keep bees in the garden behind the house.", "How many hives?");
    await turn("Forget my diabetes.", preview, "That would erase your telling me of your diabetes. Go ahead?");
    expect(await memory.learn({ user })).toMatchObject({ added: 1 });
    const reply = await turn(
      "Yes, erase the diabetes.",
      ...(keepsTools ? [] : [preview]),
      confirm,
      "Your diabetes is forgotten.",
    );
    expect(reply.startsWith(TOOL_REPLIES.forgotSubject)).toBe(true);
    await turn("What is honey made of?", "Nectar.");

    expect(await texts()).toEqual([
      "Anyway, I keep bees in the garden behind the house.",
      "How many hives?",
      "What is honey made of?",
      "Nectar.",
    ]);
  });
});
