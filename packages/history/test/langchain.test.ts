// What only LangChain has. The tests that run on every dialect cover the rest.
import {
  AIMessage,
  AIMessageChunk,
  ChatMessage,
  coerceMessageLikeToMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  mapStoredMessagesToChatMessages,
  RemoveMessage,
  ToolMessage,
} from "@langchain/core/messages";
import { langchainMessages as format, packHistory } from "agent-memlab/history";
import { expect, test } from "vitest";
import { words } from "./dialects.ts";
import { base64, ciphertext, costOf, pdf, png, text } from "./pricing/support.ts";

const asJson = (value) => JSON.parse(JSON.stringify(value));
const calls = () => ["sound", "lost"].map((id) => ({ type: "tool_call", id, name: id, args: { q: words(100) } }));
const result = (content) => new ToolMessage({ content, tool_call_id: "sound", id: "m3", artifact: words(5000) });

test.each([
  ["instances", (messages) => messages, (messages) => messages],
  ["JSON", asJson, (messages) => messages.map(coerceMessageLikeToMessage)],
  ["a store's rows", mapChatMessagesToStoredMessages, mapStoredMessagesToChatMessages],
])("%s come back changed in the same form, and the originals do not change", async (_name, wrap, unwrap) => {
  const given = wrap([new HumanMessage("Go"), new AIMessage({ content: "", tool_calls: calls() }), result(words(900))]);
  const before = asJson(given);
  const packed = await packHistory(given, { budget: 300, format, cache: true });
  expect(packed.messages.map(Object.getPrototypeOf)).toEqual(given.map(Object.getPrototypeOf));
  expect(asJson(given)).toEqual(before);
  // A checkpointer saves a message as its JSON.
  expect(asJson(unwrap(packed.messages)).map(coerceMessageLikeToMessage)).toMatchObject([
    { type: "human", content: [{ text: "Go", cache_control: { type: "ephemeral" } }] },
    { type: "ai", tool_calls: [{ id: "sound" }] },
    { type: "tool", id: "m3", tool_call_id: "sound", content: expect.stringContaining("truncated") },
  ]);
});

const withCalls = (fields) => new AIMessage({ content: "", tool_calls: calls(), ...fields });
const copies = (copy) => calls().map(({ id, name, args }) => copy(id, name, args));

test.each([
  ["standard blocks", new AIMessage({ contentBlocks: calls() })],
  ["Claude's blocks", withCalls({ content: copies((id, name, input) => ({ type: "tool_use", id, name, input })) })],
  [
    "Gemini's blocks",
    withCalls({ content: copies((_, name, args) => ({ type: "functionCall", functionCall: { name, args } })) }),
  ],
  [
    "Chat Completions' field",
    withCalls({ additional_kwargs: { tool_calls: copies((id, name) => ({ id, function: { name } })) } }),
  ],
  [
    "Responses' output",
    withCalls({ response_metadata: { output: copies((call_id) => ({ type: "function_call", id: "fc", call_id })) } }),
  ],
  [
    "streamed chunks",
    new AIMessageChunk({
      content: "",
      tool_call_chunks: copies((id, name, args) => ({ id, name, args: JSON.stringify(args) })),
    }),
  ],
])("a call that is repeated in %s is counted once, and removed from there too", async (_name, reply) => {
  const packed = await packHistory([new HumanMessage("Go"), reply, result("ok")], { budget: 1000, format });
  expect(packed.messages[1].tool_calls).toMatchObject([{ id: "sound" }]);
  expect(JSON.stringify(packed.messages)).not.toContain("lost");
  expect(packed.tokens).toBeGreaterThan(100);
  expect(packed.tokens).toBeLessThan(160);
});

test("an answer to a call that could not be parsed stays", async () => {
  const reply = new AIMessage({ content: "", invalid_tool_calls: [{ id: "sound", name: "look", args: "{" }] });
  const messages = [new HumanMessage("Go"), reply, result("Bad JSON")];
  expect((await packHistory(messages, { budget: 99, format })).messages).toEqual(messages);
});

const asking = (block) => [new HumanMessage({ content: [block] })];

test.each([
  ["a large image", asking({ type: "image", mimeType: "image/png", data: base64(png(4000, 3000)) }), 4784],
  ["a PDF", asking({ type: "file", mimeType: "application/pdf", data: pdf(3) }), 9000],
  ["a sound", asking({ type: "audio", mimeType: "audio/wav", data: ciphertext(750_000) }), 3000],
  [
    "a video",
    asking({ type: "file", source_type: "base64", mime_type: "video/mp4", data: ciphertext(1_200_000) }),
    3000,
  ],
  ["a text file", asking({ type: "text-plain", mimeType: "text/plain", text: words(500) }), 500],
  ["an unknown block", asking({ type: "non_standard", value: { type: "bookmark" } }), 1600],
  ["DeepSeek's reasoning", [new AIMessage({ content: "", additional_kwargs: { reasoning_content: words(500) } })], 500],
  [
    "OpenAI's reasoning",
    [new AIMessage({ content: "", additional_kwargs: { reasoning: { encrypted_content: ciphertext(9000) } } })],
    3000,
  ],
])("%s is priced as what it is", async (_name, messages, tokens) => {
  expect(await costOf(format, messages)).toBeGreaterThanOrEqual(tokens);
  expect(await costOf(format, messages)).toBeLessThan(tokens + 40);
});

test.each([
  [{ type: "thinking", thinking: "Hmm", signature: "sig" }, false],
  [{ type: "reasoning", reasoning: "Hmm", signature: "sig" }, false],
  [{ type: "reasoning", reasoning: "Hmm" }, true],
  [{ type: "thinking", thinking: "Hmm" }, true],
])("once what came before it is evicted, %j stays: %s", async (block, stays) => {
  const turn = (question) => [new HumanMessage(question), new AIMessage({ content: [block, text("Done.")] })];
  const { messages } = await packHistory([...turn(words(200)), ...turn("Two"), new HumanMessage("Three")], {
    budget: 99,
    format,
  });
  expect(messages[1].content).toEqual(stays ? [block, text("Done.")] : [text("Done.")]);
});

test("roles are read as LangChain reads them, and an order to remove a message is refused", async () => {
  const messages = [{ role: "developer", content: "Be brief." }, new ChatMessage("Hi", "user"), new AIMessage("Hello")];
  expect(messages.map((message) => format.read(message).role)).toEqual(["system", "human", "assistant"]);
  await expect(packHistory([new RemoveMessage({ id: "m1" })], { budget: 99, format })).rejects.toMatchObject({
    code: "INVALID_INPUT",
    field: "messages[0]",
  });
});
