import "./offline.ts";
import { o200k } from "@agent-memlab/core";
import { fakeModel } from "@langchain/core/testing";
import { MemorySaver } from "@langchain/langgraph";
import { summaryEvict } from "agent-memlab/history";
import { memoryMiddleware } from "agent-memlab/langchain";
import {
  AIMessage,
  BaseMessage,
  createAgent,
  createMiddleware,
  summarizationMiddleware,
  tool,
  toolStrategy,
} from "langchain";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { words } from "../../history/test/dialects.ts";
import { faultsIn, leastTokens } from "../../history/test/validators.ts";
import { chat, filler, open } from "../../pipeline/test/chat/chat.ts";

const say = (text) => new AIMessage(text);
const look = (id, content = "") => new AIMessage({ content, tool_calls: [{ id, name: "look", args: {} }] });
const lookTool = (more = {}) =>
  tool(() => words(60, "seen"), { name: "look", description: "Looks.", schema: z.object({}), ...more });

function scripted(replies, options, { before = [], after = [], ...settings } = {}) {
  const model = replies.reduce((built, reply) => built.respond(reply), fakeModel());
  const middleware = [...before, memoryMiddleware(options), ...after];
  const agent = createAgent({ model, tools: [lookTool()], systemPrompt: "Be brief.", middleware, ...settings });
  return { agent, prompts: () => model.calls.map(({ messages }) => messages) };
}

const ann = (memory, more = {}) => ({ memory, user: "ann", session: "s1", budget: 500, ...more });
const thread = (thread_id) => ({ configurable: { thread_id } });
const EARLIER = ["My locker code is 4417.", "Noted.", ...filler(20)];
const QUESTION = "What is my locker code?";

const invoked = (agent, input, config) => agent.invoke(input, config);

async function streamed(agent, input, config) {
  let state: unknown;
  for await (const [mode, value] of await agent.stream(input, { ...config, streamMode: ["values", "messages"] })) {
    if (mode === "values") state = value;
  }
  return state;
}

describe.each([
  ["invoke", invoked],
  ["stream", streamed],
])("%s", (_name, start) => {
  test.each([
    ["by default", {}],
    ["with cache markers", { cache: true }],
    ["with a summary", { strategy: summaryEvict((evicted) => `${evicted.length} messages`) }],
  ])("%s, each step is in budget and has the block, and only what was said is kept", async (_how, options) => {
    const { memory, stored, texts } = await open();
    const replies = [look("a", "Checking."), ...[..."bcdefg"].map((id) => look(id)), say("4417."), say("Bye.")];
    const wantsInstances = createMiddleware({
      name: "later",
      wrapModelCall(request, handler) {
        expect(request.messages.every((message) => BaseMessage.isInstance(message))).toBe(true);
        return handler(request);
      },
    });
    const settings = { checkpointer: new MemorySaver(), after: [wantsInstances] };
    const { agent, prompts } = scripted(replies, ann(memory, options), settings);

    await start(agent, { messages: chat(...EARLIER, QUESTION) }, thread("t"));
    expect(prompts()).toHaveLength(8);
    for (const prompt of prompts()) {
      expect(faultsIn("langchainMessages", prompt)).toEqual([]);
      expect(
        leastTokens(
          prompt.map(({ content }) => ({ content })),
          o200k,
        ),
      ).toBeLessThan(500);
      expect(prompt[0].text).toBe("Be brief.");
      expect(prompt.findLast(({ type }) => type === "human").text).toMatch(/locker code is 4417.*What is my/s);
    }
    expect(prompts().at(-1).at(-1).tool_call_id).toBe("g");

    const { messages } = await start(agent, { messages: chat("Thanks") }, thread("t"));
    const said = [...EARLIER, QUESTION, "Checking.", "4417.", "Thanks", "Bye."];
    expect(await texts()).toEqual(said);
    expect(messages.flatMap(({ type, content }) => (type === "tool" ? [] : content || []))).toEqual(said);
    expect(new Set((await stored()).map(({ speaker }) => speaker))).toEqual(new Set(["user", "assistant"]));
  });
});

test("one agent serves many users, with the thread as the session", async () => {
  const { memory } = await open();
  const options = async ({ context }) => ({ memory, user: context.user, budget: 500 });
  const settings = { contextSchema: z.object({ user: z.string() }) };
  const { agent, prompts } = scripted(["Noted.", "Hm.", "Hm."].map(say), options, settings);
  await agent.invoke({ messages: "My dentist is Dr Okafor." }, { ...thread("monday"), context: { user: "ann" } });
  for (const user of ["ann", "ben"]) {
    await agent.invoke({ messages: "Who is my dentist?" }, { ...thread("friday"), context: { user } });
    expect(prompts().at(-1).at(-1).text.includes("Okafor")).toBe(user === "ann");
  }
  expect((await memory.sessions({ user: "ann" })).map(({ session }) => session).sort()).toEqual(["friday", "monday"]);
});

test("a client that sends its whole history each time, with no ids, has it recorded once", async () => {
  const { memory, texts } = await open();
  const { agent } = scripted(["1", "2", "3"].map(say), ann(memory));
  const said = ["One", "1", "Two", "2", "Three", "3"];
  for (const length of [1, 3, 5]) await agent.invoke({ messages: chat(...said.slice(0, length)) });
  expect(await texts()).toEqual(said);
});

test("with a checkpointer, a message that is edited under its id replaces its turn", async () => {
  const { memory, texts } = await open();
  const { agent } = scripted(["Noted.", "Oslo."].map(say), ann(memory), { checkpointer: new MemorySaver() });
  const { messages } = await agent.invoke({ messages: "I live in Rome." }, thread("t"));
  const edited = { role: "user", content: "I live in Oslo.", id: messages[0].id };
  await agent.invoke({ messages: [edited, ...chat("Where?")] }, thread("t"));
  expect((await texts()).sort()).toEqual(["I live in Oslo.", "Noted.", "Oslo.", "Where?"]);
});

test("a thread that ran without memlab has its replies recorded as the assistant's, whatever the node's name", async () => {
  const { memory, stored } = await open();
  const { messages } = await createAgent({ model: fakeModel().respond(say("Hello")) }).invoke({ messages: "Hi" });
  expect(messages[1].name).toBe("model");
  await scripted([say("Bye.")], ann(memory)).agent.invoke({ messages: [...messages, ...chat("Thanks")] });
  expect((await stored()).map(({ speaker }) => speaker)).toEqual(["user", "assistant", "user", "assistant"]);
});

test("the summary that LangChain's own middleware writes is not recorded as the person's words", async () => {
  const { memory, texts } = await open();
  const model = fakeModel().respond(say("GIST"));
  const before = [summarizationMiddleware({ model, trigger: { messages: 5 }, keep: { messages: 1 } })];
  const { agent, prompts } = scripted([say("3")], ann(memory), { before });
  await agent.invoke({ messages: chat("One", "1", "Two", "2", "Three") });
  expect(prompts()[0][1].text).toContain("GIST");
  expect(await texts()).toEqual(["Three", "3"]);
});

test("structured output comes through", async () => {
  const { memory, texts } = await open();
  const responseFormat = toolStrategy(z.object({ code: z.number() }), { toolMessageContent: "It is 4417." });
  const tool_calls = [{ id: "a", name: responseFormat[0].name, args: { code: 4417 } }];
  const { agent } = scripted([new AIMessage({ content: "", tool_calls })], ann(memory), { responseFormat });
  expect((await agent.invoke({ messages: QUESTION })).structuredResponse).toEqual({ code: 4417 });
  expect(await texts()).toEqual([QUESTION, "It is 4417."]);
});

test("the system prompt, the tools and the response format all come out of the budget", async () => {
  const { memory } = await open();
  const schema = z.object({ answer: z.string().describe(words(600)) });
  for (const settings of [
    { systemPrompt: words(600) },
    { tools: [lookTool({ schema })] },
    { tools: [lookTool({ schema: z.toJSONSchema(schema) })] },
    { responseFormat: schema },
    { responseFormat: toolStrategy(schema) },
  ]) {
    const invoking = scripted([], ann(memory), settings).agent.invoke({ messages: "Hi" });
    await expect(invoking).rejects.toMatchObject({ cause: { code: "BUDGET_TOO_SMALL" } });
  }
});

test("a model that fails leaves the question recorded, and its error as it was", async () => {
  const { memory, texts } = await open();
  const error = new Error("down");
  await expect(scripted([error], ann(memory)).agent.invoke({ messages: "Hi" })).rejects.toBe(error);
  expect(await texts()).toEqual(["Hi"]);
});

test("bad options are refused as early as they are known", async () => {
  const { memory } = await open();
  expect(() => memoryMiddleware(ann(Promise.resolve()))).toThrow(/options\.memory/);
  for (const [options, message] of [
    [ann(memory, { session: undefined }), /options\.session is missing.*thread_id/],
    [() => ann(memory, { user: undefined }), /options\.user/],
  ]) {
    await expect(scripted([], options).agent.invoke({ messages: "Hi" })).rejects.toThrow(message);
  }
});
