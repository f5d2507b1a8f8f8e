import "./offline.ts";
import { join } from "node:path";
import { o200k, RECALL_HEADER } from "@agent-memlab/core";
import { Agent, MemorySession, RunState, run, setTracingDisabled, tool } from "@openai/agents";
import { assistantMessage, functionCall, modelError, ScriptedModel } from "@openai/agents/testing";
import { maskSecrets } from "agent-memlab";
import { summaryEvict } from "agent-memlab/history";
import { memorySession } from "agent-memlab/openai-agents";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { words } from "../../history/test/dialects.ts";
import { faultsIn, leastTokens } from "../../history/test/validators.ts";
import { filler, open } from "../../pipeline/test/chat/chat.ts";
import { tempFolder } from "../../store/test/support/helpers.ts";

setTracingDisabled(true);

const say = assistantMessage;
const ask = (content) => ({ type: "message", role: "user", content });
const look = (callId) => functionCall("look", {}, { callId });
const items = (...texts) => texts.map((text, i) => (i % 2 ? say(text) : ask(text)));
const textsOf = (list) => list.flatMap(({ role, content }) => (role ? (content[0].text ?? content) : []));
const lookTool = (more = {}) =>
  tool({ name: "look", description: "Looks.", parameters: z.object({}), execute: () => words(60, "seen"), ...more });

function scripted(replies, settings = {}) {
  const model = new ScriptedModel(replies);
  const agent = new Agent({ name: "Helper", instructions: "Be brief.", model, tools: [lookTool()], ...settings });
  return { agent, inputs: () => model.calls.map(({ request }) => request.input) };
}

const sessionOf = (memory, options = {}) =>
  memorySession({ memory, user: "ann", session: "s1", budget: 500, ...options });

/** One run, with a session that is made for it, as on a server. Gives what the model was sent at each step. */
async function turn(memory, input, replies, options = {}) {
  const { agent, inputs } = scripted(replies);
  await run(agent, input, sessionOf(memory, options).runOptions);
  return inputs();
}

async function streamed(agent, input, options) {
  const result = await run(agent, input, { ...options, stream: true });
  await result.completed;
  return result;
}

const EARLIER = ["My locker code is 4417.", "Noted.", ...filler(20)];
const QUESTION = "What is my locker code?";

describe.each([
  ["run", run],
  ["a streamed run", streamed],
])("%s", (_name, start) => {
  test.each([
    ["by default", {}],
    ["with cache markers", { cache: true }],
    ["with a summary", { strategy: summaryEvict((evicted) => `${evicted.length} messages`) }],
  ])("%s, each step is in budget and has the block, and only what was said is kept", async (_how, options) => {
    const { memory, texts } = await open();
    const session = sessionOf(memory, options);
    await session.addItems(items(...EARLIER));
    const steps = [..."bcdefg"].map((id) => [look(id)]);
    const { agent, inputs } = scripted([[say("Checking."), look("a")], ...steps, [say("4417.")], [say("Bye.")]]);

    expect((await start(agent, QUESTION, session.runOptions)).finalOutput).toBe("4417.");
    expect(inputs()).toHaveLength(8);
    for (const input of inputs()) {
      expect(faultsIn("openaiAgents", input)).toEqual([]);
      expect(leastTokens(input, o200k)).toBeLessThan(500);
      expect(textsOf([input.findLast(({ role }) => role === "user")])[0]).toMatch(/locker code is 4417.*What is my/s);
      expect(JSON.stringify(input).split(RECALL_HEADER.slice(0, 17))).toHaveLength(2);
    }
    expect(inputs().at(-1).at(-1)).toMatchObject({ type: "function_call_result", callId: "g" });

    await start(agent, "Thanks", sessionOf(memory, options).runOptions);
    const said = [...EARLIER, QUESTION, "Checking.", "4417.", "Thanks", "Bye."];
    const stored = await session.getItems();
    expect([await texts(), textsOf(stored)]).toEqual([said, said]);
    expect(stored[EARLIER.length]).toEqual(ask(QUESTION));
    expect(stored.filter(({ type }) => type === "function_call_result")).toHaveLength(7);
  });

  test("toolResults stores what the tools returned, also across a wait for approval", async () => {
    const { memory, texts } = await open();
    await memory.add({ text: "The locker is in the gym." }, { user: "ann" });
    const tools = [lookTool({ needsApproval: true, execute: () => "open" })];
    const { agent, inputs } = scripted([[look("a")], [say("It is open.")]], { tools });
    const paused = await start(agent, "Is my locker open?", sessionOf(memory, { toolResults: true }).runOptions);
    const state = await RunState.fromString(agent, paused.state.toString());
    state.approve(state.getInterruptions()[0]);

    const session = sessionOf(memory, { toolResults: true });
    await start(agent, state, session.runOptions);
    expect(inputs()[1][0].content).toMatch(/in the gym.*Is my locker open/s);
    expect((await texts()).slice(1)).toEqual(["Is my locker open?", "look({}) returned: open", "It is open."]);
    expect(textsOf(await session.getItems())).toEqual(["Is my locker open?", "It is open."]);
  });
});

test("the instructions, tools, handoffs, output type and maxTokens all come out of the budget", async () => {
  const { memory } = await open();
  const long = words(600);
  for (const settings of [
    { instructions: () => long },
    { tools: [lookTool({ description: long })] },
    { handoffs: [new Agent({ name: "Other", handoffDescription: long })] },
    { outputType: z.object({ answer: z.string().describe(long) }) },
    { modelSettings: { maxTokens: 600 } },
  ]) {
    const running = run(scripted([], settings).agent, "Hi", sessionOf(memory).runOptions);
    await expect(running).rejects.toMatchObject({ code: "BUDGET_TOO_SMALL" });
  }
});

test("an input that is longer than the budget is recorded whole, and recalled from at once", async () => {
  const { memory, texts } = await open();
  await turn(memory, "Hi", [[say("Hello")]]);
  const [input] = await turn(memory, items(...EARLIER, QUESTION), [[say("4417.")]]);
  expect(input.at(-1).content).toContain("locker code is 4417");
  expect(await texts()).toEqual(["Hi", "Hello", ...EARLIER, QUESTION, "4417."]);
});

test("a run that fails leaves nothing behind, so it can be tried again", async () => {
  const { memory, texts } = await open();
  await expect(turn(memory, "Hi", [modelError(new Error("down"))])).rejects.toThrow("down");
  await turn(memory, "Hi", [[say("Hello")]]);
  expect(await texts()).toEqual(["Hi", "Hello"]);
});

test("two processes take turns on one session, and each sees what the other was told", async () => {
  const path = join(tempFolder(), "memory.db");
  const [first, second] = [await open({ path }), await open({ path })];
  await turn(first.memory, "One", [[look("a")], [say("1")]], { toolResults: true });
  expect(textsOf((await turn(second.memory, "Two", [[say("2")]]))[0]).slice(0, 2)).toEqual(["One", "1"]);
  await turn(first.memory, "Three", [[say("3")]]);
  const session = sessionOf(second.memory);
  expect(await session.getItems()).toMatchObject(
    items("One", "1", "Two", "2", "Three", "3").map(({ role }) => ({ role })),
  );
  expect([await session.getSessionId(), textsOf(await session.getItems(2))]).toEqual(["s1", ["Three", "3"]]);
  expect(await sessionOf(first.memory, { user: "ben" }).getItems()).toEqual([]);
});

test("a turn that is forgotten leaves the session", async () => {
  const { memory, stored } = await open();
  await turn(memory, "My PIN is 4417.", [[say("Noted.")]]);
  await memory.forget({ user: "ann", ids: [(await stored())[0].id] });
  expect(JSON.stringify(await turn(memory, "My PIN?", [[say("No idea.")]]))).not.toContain("4417");
});

describe.each([
  ["the default history", () => ({})],
  ["a history of the application's", () => ({ history: new MemorySession() })],
])("with %s", (_name, make) => {
  const replies = [[say("Checking."), look("a")], [say("The Nile.")]];

  test("popItem forgets the turn, and the same words are recorded if they are said again", async () => {
    const [{ memory, texts }, options] = [await open(), make()];
    const session = sessionOf(memory, options);
    await turn(memory, "Hi", [[say("Hello")]], options);
    await turn(memory, "Name a river.", replies, options);
    const left = [];
    for (let n = 0; n < 5; n++) left.push([(await session.popItem()).type, (await texts()).length]);
    expect(left).toEqual([
      ["message", 4],
      ["function_call_result", 4],
      ["function_call", 4],
      ["message", 3],
      ["message", 2],
    ]);
    await turn(memory, "Name a river.", replies, options);
    expect(await texts()).toEqual(["Hi", "Hello", "Name a river.", "Checking.", "The Nile."]);
  });

  test("clearSession forgets this session and no other, and it can begin again", async () => {
    const [{ memory, texts }, options] = [await open(), make()];
    const session = sessionOf(memory, options);
    await turn(memory, "Hi", [[say("Hello")]], { session: "s2" });
    await turn(memory, "Name a river.", replies, options);
    await session.clearSession();
    expect([await session.getItems(), await session.popItem(), await texts()]).toEqual([
      [],
      undefined,
      ["Hi", "Hello"],
    ]);
    await turn(memory, "Name a river.", replies, options);
    expect(await texts()).toEqual(["Hi", "Hello", "Name a river.", "Checking.", "The Nile."]);
  });

  test("the provider's compaction replaces the items, and forgets nothing", async () => {
    const [{ memory, texts }, options] = [await open(), make()];
    await turn(memory, "Hi", [[say("Hello")]], options);
    await turn(memory, "Go on", [[{ type: "compaction", encrypted_content: "abcd" }, say("Done.")]], options);
    expect((await sessionOf(memory, options).getItems()).map(({ type }) => type)).toEqual(["compaction", "message"]);
    expect(await texts()).toEqual(["Hi", "Hello", "Go on", "Done."]);
  });
});

test("popItem forgets a turn that was redacted, and spares the one before a turn that is gone", async () => {
  const { memory, stored, texts } = await open({ redact: maskSecrets });
  const session = sessionOf(memory, { history: new MemorySession() });
  await session.addItems([ask("One"), ask("Two"), ask("Use https://ann:hunter2hunter2@example.com")]);
  expect((await texts())[2]).not.toContain("hunter2");
  await session.popItem();
  await memory.forget({ user: "ann", ids: [(await stored())[1].id] });
  await session.popItem();
  expect(await texts()).toEqual(["One"]);
});

test("a history that is new to memlab is recorded once, and does not bring back what is forgotten", async () => {
  const { memory, texts } = await open();
  const history = new MemorySession({ initialItems: items(...EARLIER) });
  const [input] = await turn(memory, QUESTION, [[say("4417.", { id: "msg_1a" })]], { history });
  expect(input.at(-1).content).toContain("locker code is 4417");
  await turn(memory, "Thanks", [[say("Bye.", { id: "msg_2b" })]], { history });
  const said = [...EARLIER, QUESTION, "4417.", "Thanks", "Bye."];
  expect([await texts(), textsOf(await history.getItems())]).toEqual([said, said]);

  await memory.forget({ user: "ann", session: "s1" });
  await turn(memory, "Hi", [[say("Hello")]], { history });
  expect(await texts()).toEqual(["Hi", "Hello"]);
});

test("a session that is passed without its filter records, and says what it cannot do", async () => {
  const { memory, texts } = await open();
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  await sessionOf(memory).addItems(items("One", "1"));
  await turn(memory, "Two", [[say("2")]]);
  expect(warn).not.toHaveBeenCalled();
  await run(scripted([[say("3")]]).agent, "Three", { session: sessionOf(memory) });
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("session.runOptions"));
  expect(await texts()).toEqual(["One", "1", "Two", "2", "Three", "3"]);
});

test("bad options and bad items are refused, and leave the session as it was", async () => {
  const { memory } = await open();
  expect(() => sessionOf(Promise.resolve())).toThrow(/options\.memory/);
  expect(() => sessionOf(memory, { history: [] })).toThrow(/options\.history must be a Session/);
  const session = sessionOf(memory);
  await expect(session.addItems([{ role: "narrator", content: "Once" }])).rejects.toMatchObject({
    code: "INVALID_INPUT",
  });
  expect(await session.getItems()).toEqual([]);
});
