import { memoryMiddleware } from "agent-memlab/ai-sdk";
import { generateText, simulateReadableStream, stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { faultsIn } from "../../history/test/validators.ts";
import { chat, filler, open } from "../../pipeline/test/chat/chat.ts";
import { MockModel } from "./ai-sdk.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const say = (text) => ({ type: "text", text });
const look = (toolCallId) => ({ type: "tool-call", toolCallId, toolName: "look", input: "{}" });
const tools = { look: tool({ inputSchema: z.object({}), execute: async () => "TOOL OUTPUT" }) };

const chunksOf = (part) =>
  part.type === "text"
    ? [
        { type: "text-start", id: "t" },
        ...[...part.text].map((delta) => ({ type: "text-delta", id: "t", delta })),
        { type: "text-end", id: "t" },
      ]
    : [part];

/** A model that gives these replies in order, behind a middleware that is made anew each time, as on a server. */
function scripted(memory, replies, options = {}) {
  const [prompts, calls] = [[], []];
  function next({ prompt, ...call }) {
    calls.push(call);
    const content = replies[prompts.push(prompt) - 1];
    const unified = content.some(({ type }) => type === "tool-call") ? "tool-calls" : "stop";
    return { content, finishReason: { unified }, usage, warnings: [] };
  }
  const mock = new MockModel({
    doGenerate: async (call) => next(call),
    async doStream(call) {
      const { content, finishReason } = next(call);
      const chunks = [...content.flatMap(chunksOf), { type: "finish", finishReason, usage }];
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  });
  const settings = { memory, user: "ann", session: "s1", budget: 400, ...options };
  return { prompts, calls, model: () => wrapLanguageModel({ model: mock, middleware: memoryMiddleware(settings) }) };
}

const streamed = async (call) => {
  const result = streamText(call);
  return { text: await result.text, response: await result.response };
};

describe.each([
  ["generateText", generateText],
  ["streamText", streamed],
])("%s", (_name, run) => {
  test("a tool loop sees one recalled block at every step, and all that is said is recorded once", async () => {
    const { memory, texts } = await open();
    const sizes = [];
    const replies = [[say("Checking."), look("a")], [look("b")], [say("It is 4417.")], [say("Bye.")]];
    const { model, prompts } = scripted(memory, replies, { onPrepare: (turn) => sizes.push(turn.tokens) });
    const said = ["My locker code is 4417.", "Noted.", ...filler(20), "What is my locker code?"];
    const call = { system: "Be brief.", tools, stopWhen: stepCountIs(5), maxOutputTokens: 50 };

    const { text, response } = await run({ ...call, model: model(), messages: chat(...said) });
    expect(text).toBe("It is 4417.");
    expect(await texts()).toEqual([...said, "Checking.", "It is 4417."]);
    const questions = prompts.map((prompt) => prompt.findLast(({ role }) => role === "user"));
    expect(questions).toEqual([questions[0], questions[0], questions[0]]);
    expect(questions[0].content[0].text).toContain("user: My locker code is 4417.");

    await run({ ...call, model: model(), messages: [...chat(...said), ...response.messages, ...chat("Thanks")] });
    expect(await texts()).toEqual([...said, "Checking.", "It is 4417.", "Thanks", "Bye."]);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(350);
    for (const prompt of prompts) {
      expect(prompt[0]).toMatchObject({ role: "system", content: "Be brief." });
      expect(faultsIn("aiSdkMessages", prompt)).toEqual([]);
    }
  });

  test("a later session recalls an earlier one, and another user does not", async () => {
    const { memory } = await open();
    await run({ model: scripted(memory, [[say("Noted.")]]).model(), prompt: "My dentist is Dr Okafor." });
    for (const user of ["ann", "ben"]) {
      const { model, prompts } = scripted(memory, [[say("Hm.")]], { user, session: "s2" });
      await run({ model: model(), prompt: "Who is my dentist?" });
      expect(JSON.stringify(prompts).includes("Okafor")).toBe(user === "ann");
    }
  });
});

test("a stream that fails records the question and not the half reply", async () => {
  const { memory, texts } = await open();
  const { model } = scripted(memory, [[say("Half a"), { type: "error", error: "cut" }]]);
  await streamText({ model: model(), prompt: "Hi", onError() {} }).consumeStream();
  expect(await texts()).toEqual(["Hi"]);
});

test("an approval for a tool that the provider runs reaches the provider", async () => {
  const { memory } = await open();
  const { model, prompts } = scripted(memory, [[say("Done.")]]);
  const asked = [
    { type: "tool-call", toolCallId: "a", toolName: "mcp", input: {}, providerExecuted: true },
    { type: "tool-approval-request", approvalId: "p", toolCallId: "a" },
  ];
  const approval = { type: "tool-approval-response", approvalId: "p", approved: true, providerExecuted: true };
  const messages = [...chat("Go"), { role: "assistant", content: asked }, { role: "tool", content: [approval] }];
  await generateText({ model: model(), messages });
  expect(prompts[0].at(-1).content).toMatchObject([{ approvalId: "p" }]);
});

test("bad options are refused when the middleware is made", () => {
  const options = { memory: Promise.resolve(), user: "ann", session: "s1", budget: 99 };
  expect(() => memoryMiddleware(options)).toThrow(/options\.memory/);
});

test("cache: true marks what comes before the recalled block", async () => {
  const { memory } = await open();
  await memory.add({ text: "My locker code is 4417." }, { user: "ann" });
  const { model, prompts } = scripted(memory, [[say("4417.")]], { cache: true });
  await generateText({ model: model(), messages: chat("Hi", "Hello", "My locker code?") });
  expect(prompts[0][1].content[0].providerOptions.anthropic).toEqual({ cacheControl: { type: "ephemeral" } });
  expect(JSON.stringify(prompts[0][2])).not.toContain("cache");
});

test("a tool loop whose opening thinking has gone stale asks Claude to drop it", async () => {
  const { memory } = await open();
  const thought = { type: "reasoning", text: "Hmm", providerMetadata: { anthropic: { signature: "sig" } } };
  const loop = [[thought, look("first")], ...Array.from({ length: 8 }, (_, n) => [look(`c${n}`)]), [say("Done.")]];
  const { model, calls } = scripted(memory, loop, { recallBudget: 0 });
  const providerOptions = { anthropic: { thinking: { type: "adaptive" } } };
  await generateText({
    model: model(),
    tools,
    providerOptions,
    stopWhen: stepCountIs(10),
    messages: chat(...filler(20), "Go"),
  });
  expect([calls[0], calls.at(-1)].map((call) => call.providerOptions.anthropic.thinking)).toEqual([
    { type: "adaptive" },
    { type: "adaptive", blockBinding: { prefixMismatchBehavior: "drop_block" } },
  ]);
});

test("with keywordFallback, a chat goes on while the embedder is down", async () => {
  const { memory, texts } = await open({ embedder: { id: "down", embed: () => Promise.reject(new Error("429")) } });
  const errors = [];
  const onPrepare = ({ embedderError }) => errors.push(embedderError.code);
  const { model, prompts } = scripted(memory, [[say("4417.")]], { keywordFallback: true, onPrepare });
  await generateText({
    model: model(),
    messages: chat("My locker code is 4417.", "Noted.", ...filler(20), "My locker code?"),
  });
  expect(prompts[0].at(-1).content[0].text).toContain("4417");
  expect([errors, (await texts()).at(-1)]).toEqual([["EMBEDDER_FAILED"], "4417."]);
});

test("the block's dates are in the middleware's time zone", async () => {
  const { memory } = await open({ timeZone: "Europe/London" });
  await memory.add({ text: "The ferry leaves from pier 4", at: "2025-05-01T20:00:00Z" }, { user: "ann" });
  const { prompts, model } = scripted(memory, [[say("Pier 4.")]], { timeZone: "Pacific/Auckland", now: "2025-05-09" });
  await generateText({ model: model(), prompt: "Where does the ferry leave from?" });
  expect(prompts[0][0].content[0].text).toContain("(today is 9 May 2025):\n2 May 2025\n- The ferry");
});
