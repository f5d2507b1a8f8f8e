// Each adapter makes the same turn: a question, a call of the tool `look`, and an answer.
import "./offline.ts";
import { fakeModel } from "@langchain/core/testing";
import * as agents from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { memoryMiddleware as forAiSdk } from "agent-memlab/ai-sdk";
import { memoryMiddleware as forLangchain } from "agent-memlab/langchain";
import { memorySession } from "agent-memlab/openai-agents";
import * as ai from "ai";
import * as langchain from "langchain";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { open } from "../../pipeline/test/chat/chat.ts";
import { MockModel } from "./ai-sdk.ts";

agents.setTracingDisabled(true);

const [QUESTION, ANSWER] = ["Where does the ferry leave from?", "Pier 4."];
const [schema, args, execute] = [z.object({ at: z.string() }), { at: "port" }, async () => "calm sea"];

function throughAiSdk(options) {
  const reply = (unified, part) => ({
    content: [part],
    finishReason: { unified },
    usage: { inputTokens: {}, outputTokens: {} },
    warnings: [],
  });
  const replies = [
    reply("tool-calls", { type: "tool-call", toolCallId: "a", toolName: "look", input: JSON.stringify(args) }),
    reply("stop", { type: "text", text: ANSWER }),
  ];
  const mock = new MockModel({ doGenerate: async () => replies.shift() });
  const model = ai.wrapLanguageModel({ model: mock, middleware: forAiSdk(options) });
  const tools = { look: ai.tool({ inputSchema: schema, execute }) };
  return ai.generateText({ model, tools, prompt: QUESTION, stopWhen: ai.stepCountIs(2) });
}

function throughOpenaiAgents(options) {
  const model = new ScriptedModel([[functionCall("look", args, { callId: "a" })], [assistantMessage(ANSWER)]]);
  const tools = [agents.tool({ name: "look", description: "Looks.", parameters: schema, execute })];
  return agents.run(new agents.Agent({ name: "Helper", model, tools }), QUESTION, memorySession(options).runOptions);
}

function throughLangchain(options) {
  const model = fakeModel()
    .respond(new langchain.AIMessage({ content: "", tool_calls: [{ id: "a", name: "look", args }] }))
    .respond(new langchain.AIMessage(ANSWER));
  const tools = [langchain.tool(execute, { name: "look", description: "Looks.", schema })];
  return langchain.createAgent({ model, tools, middleware: [forLangchain(options)] }).invoke({ messages: QUESTION });
}

describe.each([
  ["the AI SDK", throughAiSdk],
  ["@openai/agents", throughOpenaiAgents],
  ["LangChain", throughLangchain],
])("%s", (_name, through) => {
  async function turn(options) {
    const { memory, stored } = await open();
    await memory.add({ text: "The ferry leaves from pier 4" }, { user: "team" });
    const blocks = [];
    const onPrepare = ({ recalled }) => blocks.push(recalled.text);
    await through({ memory, user: "ann", session: "s1", budget: 800, onPrepare, ...options });
    return { blocks, stored: await stored() };
  }

  test("also recalls from other users, at every step", async () => {
    expect((await turn({})).blocks).toEqual(["", ""]);
    expect((await turn({ also: ["team"] })).blocks).toEqual(Array(2).fill(expect.stringContaining("pier 4")));
  });

  test("at, metadata and expiresAt go on every turn", async () => {
    const fields = {
      at: "2025-03-02T10:00:00.000Z",
      metadata: { app: "ferry" },
      expiresAt: "2999-01-01T00:00:00.000Z",
    };
    expect((await turn({ ...fields, now: "2025-06-01" })).stored).toMatchObject([fields, fields]);
  });

  test("without at, turns are recorded at now, in the time zone", async () => {
    const { stored } = await turn({ now: "2025-06-01T09:00", timeZone: "Asia/Tokyo" });
    expect(stored.map(({ at }) => at)).toEqual(Array(2).fill("2025-06-01T00:00:00.000Z"));
  });

  test.each([
    [true, ['look({"at":"port"}) returned: calm sea']],
    [["look"], ['look({"at":"port"}) returned: calm sea']],
    [["other"], []],
  ])("toolResults: %j stores %j", async (toolResults, results) => {
    expect((await turn({ toolResults })).stored.map(({ text }) => text)).toEqual([QUESTION, ...results, ANSWER]);
  });
});
