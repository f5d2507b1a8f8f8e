// What only `@openai/agents` has. The tests that run on every dialect cover the rest.
import { detectFormat } from "@agent-memlab/history";
import { protocol } from "@openai/agents";
import { openaiAgents as format, openaiResponses, packHistory } from "agent-memlab/history";
import { expect, test } from "vitest";
import { call, dialect, human, reply, system, tools, words } from "./dialects.ts";
import { base64, ciphertext, costOf, pdf, user } from "./pricing/support.ts";

const go = format.humanMessage("Go");
const hosted = (name, providerData, more = {}) => ({ type: "hosted_tool_call", name, providerData, ...more });
const returning = (output) => [
  { type: "function_call", callId: "c", name: "look", arguments: "{}" },
  { type: "function_call_result", callId: "c", name: "look", status: "completed", output },
];
const expectValid = (items) => expect(items.map((item) => protocol.ModelItem.parse(item))).toEqual(items);

test("shortened and marked items still pass the SDK's own schema", async () => {
  const script = [system("Be brief."), human("Hi"), reply("Hello"), human("Go"), tools([call("a", words(900))])];
  const packed = await packHistory(dialect("openaiAgents").write(script), { budget: 200, format, cache: true });
  expectValid(packed.messages);
  expect(packed.messages.at(-1).output).toEqual([
    { type: "input_text", text: expect.stringContaining("truncated"), promptCacheBreakpoint: { mode: "explicit" } },
  ]);
});

const LONG = words(900);

test.each([
  [
    { type: "computer_call", callId: "c", status: "completed", action: { type: "wait" } },
    { type: "computer_call_result", callId: "c", output: { type: "computer_screenshot", data: "abcd" } },
  ],
  [
    { type: "shell_call", callId: "c", action: { commands: ["ls"] } },
    { type: "shell_call_output", callId: "c", output: [{ stdout: LONG, stderr: "", outcome: { type: "timeout" } }] },
  ],
  [
    { type: "apply_patch_call", callId: "c", status: "completed", operation: { type: "delete_file", path: "a" } },
    { type: "apply_patch_call_output", callId: "c", status: "failed", output: LONG },
  ],
  [
    { type: "tool_search_call", call_id: "c", execution: "client", arguments: {} },
    { type: "tool_search_output", providerData: { call_id: "c", execution: "client" }, tools: [] },
  ],
])("a $type and its result are sent together or not at all", async (asked, answer) => {
  const budget = asked.type === "computer_call" ? 2000 : 200;
  const { messages } = await packHistory([go, asked, answer], { budget, format });
  expect(messages.map(({ type }) => type)).toEqual([undefined, asked.type, answer.type]);
  expectValid(messages);
  for (const half of [asked, answer])
    expect((await packHistory([go, half], { budget, format })).messages).toEqual([go]);
});

test("an MCP approval needs its request, and a hosted call needs nothing", async () => {
  const request = hosted("mcp_approval_request", { type: "mcp_approval_request", name: "pay" }, { id: "r" });
  const approval = hosted("mcp_approval_response", { approve: true, approval_request_id: "r" });
  const search = hosted("web_search_call", { type: "web_search_call" }, { id: "w" });
  const sent = async (...items) => (await packHistory([go, ...items], { budget: 200, format })).messages.slice(1);
  expect(await sent(search, request, approval)).toEqual([search, request, approval]);
  expect(await sent(search, approval)).toEqual([search]);
});

const PAGES = `data:application/pdf;base64,${base64(pdf(3, { padding: 50_000 }))}`;

test.each([
  ["a PDF", [user({ type: "input_file", file: PAGES })], 9000],
  ["a file's id", [user({ type: "input_file", file: { id: "file-1" } })], 1600],
  ["an image at low detail", [user({ type: "input_image", image: ciphertext(90_000), detail: "low" })], 85],
  ["a sound", [user({ type: "audio", audio: ciphertext(750_000) })], 3000],
  [
    "a tool's PDF",
    returning({ type: "file", file: { data: pdf(3), mediaType: "application/pdf", filename: "a" } }),
    9000,
  ],
  ["a tool's image", returning({ type: "image", image: { data: ciphertext(90_000) } }), 1600],
  [
    "a drawn image",
    [hosted("image_generation_call", { type: "image_generation" }, { output: ciphertext(90_000) })],
    1600,
  ],
  ["a hosted tool's output", [hosted("mcp_call", { type: "mcp_call" }, { output: words(2000) })], 2000],
  [
    "reasoning",
    [{ type: "reasoning", content: [], providerData: { encryptedContent: ciphertext(9000) } }, ...returning("")],
    3000,
  ],
])("%s is priced as what it is", async (_name, items, tokens) => {
  expect(await costOf(format, items)).toBeGreaterThanOrEqual(tokens);
  expect(await costOf(format, items)).toBeLessThan(tokens + 60);
});

test("a deferred tool is counted from the search that names it", async () => {
  const options = { tools: [{ type: "function", name: "pay", description: words(500), deferLoading: true }] };
  const found = { type: "tool_search_output", tools: [{ type: "tool_reference", functionName: "pay" }] };
  expect((await packHistory([go], { budget: 99, format, ...options })).tokens).toBeLessThan(30);
  expect(await costOf(format, [found], options)).toBeGreaterThan(500);
});

test("a tool search of the Responses API is not taken for the SDK's", () => {
  expect(detectFormat([go, { type: "tool_search_call", call_id: "c", arguments: {} }])).toBe(openaiResponses);
});
