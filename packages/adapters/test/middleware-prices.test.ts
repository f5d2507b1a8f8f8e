// The SDK rewrites files and tools before a middleware sees them, and each major in its own way.
import { memoryMiddleware } from "agent-memlab/ai-sdk";
import * as ai from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, test } from "vitest";
import * as z from "zod";
import { assistant, ciphertext, pdf, png, text, user } from "../../history/test/pricing/support.ts";
import { open } from "../../pipeline/test/chat/chat.ts";
import { MockModel, major } from "./ai-sdk.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

/** Makes a call, and gives its result with the tokens that were counted at each step. */
async function generate(call, { replies = [[text("Done.")]], Model = MockModel } = {}) {
  const { memory, texts } = await open();
  const sizes = [];
  const onPrepare = ({ tokens }) => sizes.push(tokens);
  const middleware = memoryMiddleware({ memory, user: "ann", session: "s1", budget: 8000, onPrepare });
  const doGenerate = async () => {
    const content = replies[sizes.length - 1];
    const unified = content.some(({ type }) => type === "tool-call") ? "tool-calls" : "stop";
    return { content, finishReason: { unified }, usage, warnings: [] };
  };
  const model = ai.wrapLanguageModel({ model: new Model({ doGenerate }), middleware });
  return { result: await ai.generateText({ ...call, model }), sizes, texts };
}

const toolSet = (more) =>
  Object.fromEntries(
    Array.from({ length: 200 }, (_, n) => [
      `tool${n}`,
      ai.tool({ inputSchema: z.object({}).describe("word ".repeat(300)), ...more }),
    ]),
  );

test("the major under test is the one that was asked for, on a Node that it supports", () => {
  expect(major).toBe(Number(process.env.MEMLAB_TEST_AI ?? 6));
  expect(Number.parseInt(process.versions.node, 10)).toBeGreaterThanOrEqual(major === 7 ? 22 : 20);
});

test("a text file that is over the budget is not sent", async () => {
  const log = "a line of a log file\n".repeat(20_000);
  for (const data of [Buffer.from(log), ...(major === 7 ? [{ type: "text", text: log }] : [])]) {
    const messages = [user(text("Read this"), { type: "file", mediaType: "text/plain", data })];
    await expect(generate({ messages })).rejects.toMatchObject({ code: "BUDGET_TOO_SMALL" });
  }
});

test("a large PDF costs its one page, and a large image Claude's most", async () => {
  const document = { type: "file", mediaType: "application/pdf", data: pdf(1, { padding: 4_000_000 }) };
  const { sizes } = await generate({
    messages: [user(document, { type: "file", mediaType: "image/png", data: png(4000, 3000) })],
  });
  expect(sizes[0]).toBeCloseTo(3000 + 4784, -2);
});

test("tools that the provider defers cost nothing", async () => {
  const tools = toolSet({ providerOptions: { anthropic: { deferLoading: true } } });
  expect((await generate({ prompt: "Go", tools })).sizes[0]).toBeLessThan(50);
});

test("a signature in a reply is counted when it comes back", async () => {
  const signed = text("Done.", { providerMetadata: { google: { thoughtSignature: ciphertext(9000) } } });
  const { result } = await generate({ prompt: "Go" }, { replies: [[signed]] });
  const { sizes } = await generate({ messages: [user(text("Go")), ...result.response.messages, user(text("Ok"))] });
  expect(sizes[0]).toBeCloseTo(3000, -2);
});

test.runIf(major === 7)("a reasoning file costs a picture", async () => {
  const drawn = { type: "reasoning-file", mediaType: "image/png", data: ciphertext(300_000) };
  const { sizes } = await generate({ messages: [user(text("Go")), assistant(drawn, text("Done.")), user(text("Ok"))] });
  expect(sizes[0]).toBeCloseTo(1600, -2);
});

test.runIf(major === 7)("a tool that the SDK's own search finds is counted from the next step, and once", async () => {
  const tools = { search: ai.toolSearch(), ...toolSet({ deferLoading: true }) };
  const search = { type: "tool-call", toolCallId: "s", toolName: "search", input: '{"query":"tool7"}' };
  const { sizes } = await generate(
    { prompt: "Go", tools, stopWhen: ai.stepCountIs(2) },
    { replies: [[search], [text("Done.")]] },
  );
  expect(sizes[0]).toBeLessThan(300);
  expect(sizes[1] - sizes[0]).toBeGreaterThan(300);
  expect(sizes[1] - sizes[0]).toBeLessThan(450);
});

test.runIf(major === 7)("a provider that was written for ai 6 still works", async () => {
  const { texts } = await generate({ prompt: "Go" }, { Model: MockLanguageModelV3 });
  expect(await texts()).toEqual(["Go", "Done."]);
});
