import { aiSdkMessages, anthropicMessages, geminiContents, openaiChat, openaiResponses } from "agent-memlab/history";
import { expect, test } from "vitest";
import { assistant, base64, ciphertext, costOf, png, text } from "./support.ts";

const call = { type: "tool-call", toolCallId: "a", toolName: "look", input: {} };
const result = (value) => ({ type: "tool-result", toolCallId: "a", toolName: "look", output: { type: "json", value } });
const ranByProvider = (value) => [assistant({ ...call, providerExecuted: true }, result(value))];
const reasoning = (providerOptions) => ({ type: "reasoning", text: "Hm", providerOptions });
const signed = (part, thoughtSignature) => ({ ...part, providerOptions: { google: { thoughtSignature } } });
const chatReply = (fields) => [{ role: "assistant", content: "Done", ...fields }];
const encryptedDetail = (data) => ({ reasoning_details: [{ type: "reasoning.encrypted", data }] });

test.each([
  ["a search result", aiSdkMessages, (it) => ranByProvider([{ type: "web_search_result", encryptedContent: it }])],
  [
    "a compaction",
    aiSdkMessages,
    (it) => [
      assistant({ type: "custom", kind: "openai.compaction", providerOptions: { openai: { encryptedContent: it } } }),
    ],
  ],
  ["signed text", aiSdkMessages, (it) => [assistant(signed(text("Done"), it))]],
  [
    "signed reasoning",
    aiSdkMessages,
    (it) => [assistant(reasoning({ vertex: { thoughtSignature: it } }), text("Done"))],
  ],
  ["a signed call", aiSdkMessages, (it) => [assistant(signed(call, it)), { role: "tool", content: [result(1)] }]],
  [
    "summaries that share it",
    aiSdkMessages,
    (it) => [assistant(...Array(3).fill(reasoning({ azure: { reasoningEncryptedContent: it } })), text("Done"))],
  ],
  [
    "a message's options",
    aiSdkMessages,
    (it) => [{ ...assistant(text("Done")), providerOptions: { openrouter: encryptedDetail(it) } }],
  ],
  ["reasoning_details", openaiChat, (it) => chatReply(encryptedDetail(it))],
  [
    "signed reasoning_details",
    openaiChat,
    (it) => chatReply({ reasoning_details: [{ type: "reasoning.text", text: "Hm", signature: it }] }),
  ],
  ["thinking_blocks", openaiChat, (it) => chatReply({ thinking_blocks: [{ type: "redacted_thinking", data: it }] })],
  [
    "a signed call",
    openaiChat,
    (it) => [
      {
        role: "assistant",
        tool_calls: [{ id: "a", function: { name: "look" }, extra_content: { google: { thought_signature: it } } }],
      },
      { role: "tool", tool_call_id: "a", content: "1" },
    ],
  ],
  ["a reasoning item", openaiResponses, (it) => [{ type: "reasoning", encrypted_content: it }, ...chatReply()]],
  [
    "summarised thinking",
    anthropicMessages,
    (it) => [assistant({ type: "thinking", thinking: "Hm", signature: it }, text("Done"))],
  ],
  [
    "signed code",
    geminiContents,
    (it) => [{ role: "model", parts: [{ executableCode: { code: "1" }, thoughtSignature: it }] }],
  ],
])("the ciphertext of $0 in $1.name costs a token for three bytes", async (_where, format, messages) => {
  const cost = await costOf(format, messages(ciphertext(30_000)));
  expect(cost).toBeGreaterThanOrEqual(10_000);
  expect(cost).toBeLessThan(10_100);
});

test("the text of reasoning_details is counted, and once when reasoning repeats it", async () => {
  const thought = "word ".repeat(500);
  const reasoning_details = [{ type: "reasoning.summary", summary: thought }];
  const cost = await costOf(openaiChat, chatReply({ reasoning: thought }));
  expect(await costOf(openaiChat, chatReply({ reasoning_details }))).toBe(cost);
  expect(await costOf(openaiChat, chatReply({ reasoning_details, reasoning: thought }))).toBe(cost);
});

test("in the result of the application's own tool, it is text that the model must read", async () => {
  const answer = { role: "tool", content: [result({ encryptedContent: ciphertext(30_000) })] };
  expect(await costOf(aiSdkMessages, [assistant(call), answer])).toBeGreaterThan(20_000);
});

test("a picture that the provider's tool drew is priced as one", async () => {
  const picture = base64(png(1024, 1024)).slice(0, 32) + ciphertext(90_000);
  expect(await costOf(aiSdkMessages, ranByProvider({ result: picture }))).toBeCloseTo(1620, -2);
});
