import { aiSdkMessages, anthropicMessages, geminiContents, openaiChat, openaiResponses } from "agent-memlab/history";
import { describe, expect, test } from "vitest";
import { assistant, costOf, user } from "./support.ts";

const aiSdkResult = (output) => [
  assistant({ type: "tool-call", toolCallId: "a", toolName: "look", input: {} }),
  { role: "tool", content: [{ type: "tool-result", toolCallId: "a", output }] },
];
const chatStep = (call, content) => [
  { role: "assistant", tool_calls: [{ id: "a", ...call }] },
  { role: "tool", tool_call_id: "a", content },
];
const geminiResult = (part) => [
  { role: "model", parts: [{ functionCall: { name: "look" } }] },
  { role: "user", parts: [{ functionResponse: { name: "look", parts: [part] } }] },
];

describe.each([
  ...[openaiChat, openaiResponses, anthropicMessages, aiSdkMessages].map((it) => ["part", it, (part) => [user(part)]]),
  ["call", openaiChat, (part) => chatStep(part, "ok")],
  ["part of a result", openaiChat, (part) => chatStep({ function: { name: "look" } }, [part])],
  ["reasoning detail", openaiChat, (part) => [{ role: "assistant", content: "Done", reasoning_details: [part] }]],
  ["item", openaiResponses, (part) => [part]],
  ["call", openaiResponses, (part) => [{ ...part, type: "hologram_call", call_id: "a", name: "show" }]],
  ["output", openaiResponses, (part) => [{ ...part, type: "hologram_call_output", output: "ok" }]],
  ["server result", anthropicMessages, (part) => [assistant({ ...part, type: "holo_tool_result", tool_use_id: "a" })]],
  ["custom part", aiSdkMessages, (part) => [assistant({ type: "custom", kind: "a.b", providerOptions: { a: part } })]],
  ["output", aiSdkMessages, (part) => aiSdkResult({ ...part, value: "ok" })],
  ["part of a result", aiSdkMessages, (part) => aiSdkResult({ type: "content", value: [part] })],
  ["part", geminiContents, (part) => [{ role: "model", parts: [{ hologram: part, thoughtSignature: "s" }] }]],
  ["part of a result", geminiContents, (part) => geminiResult({ hologram: part })],
])("an unknown $0 in $1.name", (_what, format, messages) => {
  const cost = (body, options) => costOf(format, messages({ type: "hologram", body }), options);

  test("costs as much as a linked file, however short it is", async () => {
    expect(await cost("h-1")).toBeGreaterThan(1600);
    expect(await cost("h-1")).toBeLessThan(1700);
  });

  test("costs more for the text or the bytes that it holds", async () => {
    for (const body of ["word ".repeat(9000), new ArrayBuffer(27_000), Buffer.alloc(27_000)]) {
      expect(await cost(body)).toBeGreaterThan(1600 + 9000);
      expect(await cost(body)).toBeLessThan(1700 + 13_500);
    }
  });

  test("can be priced by a caller who knows better", async () => {
    expect(await cost("h-1", { mediaTokens: ({ unknownPart }) => (unknownPart ? 0 : undefined) })).toBeLessThan(100);
  });
});

test.each([
  [openaiResponses, { type: "web_search_call", id: "w", action: { type: "search", query: "trains" } }],
  [anthropicMessages, user({ type: "search_result", source: "s", content: [{ type: "text", text: "Trains" }] })],
  [anthropicMessages, user({ type: "document", source: { type: "text", data: "Trains" } })],
  [geminiContents, { role: "model", parts: [{ code_execution_result: { output: "1" }, video_metadata: null }] }],
  [aiSdkMessages, user({ type: "file", mediaType: "text/plain", data: { type: "text", text: "Trains" } })],
])("a short part that $0.name is known to have stays cheap (%#)", async (format, message) => {
  expect(await costOf(format, [message])).toBeLessThan(50);
});
