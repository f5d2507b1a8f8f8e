import {
  aiSdkMessages,
  anthropicMessages,
  geminiContents,
  importance,
  openaiChat,
  openaiResponses,
  packHistory,
  summaryEvict,
} from "agent-memlab/history";
import { jsonSchema, modelMessageSchema, tool } from "ai";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import * as z3 from "zod/v3";
import { call, dialect, human, reply, system, tools, words } from "./dialects.ts";

const user = (content) => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const text = (text, more = {}) => ({ type: "text", text, ...more });

/** The history comes back untouched when it fits, and at every budget the messages at `tied` stay or go as one. */
async function expectTied(format, messages, tied) {
  const whole = await packHistory(messages, { budget: 1e6, format, mediaTokens: () => 9 });
  expect(whole.messages.map((message) => messages.indexOf(message))).toEqual([...messages.keys()]);
  const strategy = importance((_message, index) => index);
  const counts = new Set();
  for (let budget = 20; budget <= whole.tokens; budget++) {
    const packed = await packHistory(messages, { budget, format, strategy, mediaTokens: () => 9 });
    counts.add(tied.filter((index) => packed.messages.includes(messages[index])).length);
  }
  expect([...counts]).toEqual([0, tied.length]);
}

describe("OpenAI Chat", () => {
  test("older function calls and custom tools are paired too", async () => {
    const older = [
      { role: "assistant", content: null, function_call: { name: "look", arguments: "{}" } },
      { role: "function", name: "look", content: null },
    ];
    const custom = [
      { role: "assistant", tool_calls: [{ id: "c", type: "custom", custom: { name: "sql", input: "select 1" } }] },
      { role: "tool", tool_call_id: "c", content: [text("1")] },
    ];
    for (const pair of [older, custom]) await expectTied(openaiChat, [user("Go"), ...pair, user("Ok")], [1, 2]);
  });

  test("an agent with no human message keeps its latest step", async () => {
    const script = [system("Fix the build"), tools([call("a", words(900))])];
    const packed = await packHistory(dialect("openaiChat").write(script), { budget: 99, format: openaiChat });
    expect(packed).toMatchObject({ dropped: [], changed: [{ index: 2, reason: "shortened" }] });
  });

  test("audio, files and refusals come back untouched, priced by kind and not as base64 text", async () => {
    const data = "QUJD".repeat(500_000);
    const messages = [
      user([{ type: "input_audio", input_audio: { data, format: "mp3" } }]),
      { role: "assistant", audio: { id: "a" }, refusal: "No.", tool_calls: null },
      user([
        { type: "file", file: { file_id: "f" } },
        { type: "image_url", image_url: { url: "u", detail: "low" } },
      ]),
    ];
    const packed = await packHistory(messages, { budget: 10_000, format: openaiChat });
    expect(packed).toMatchObject({ dropped: [], changed: [] });
    expect(packed.tokens).toBeGreaterThan(6000 + 1600 + 1600 + 85);
  });
});

describe("OpenAI Responses", () => {
  test.each([
    [
      { type: "computer_call", call_id: "c" },
      { type: "computer_call_output", call_id: "c", output: { type: "computer_screenshot" } },
    ],
    [
      { type: "local_shell_call", call_id: "c" },
      { type: "local_shell_call_output", id: "c", output: "ok" },
    ],
    [
      { type: "shell_call", call_id: "c" },
      { type: "shell_call_output", call_id: "c", output: [{ stdout: "ok" }] },
    ],
    [
      { type: "mcp_approval_request", id: "r" },
      { type: "mcp_approval_response", approval_request_id: "r" },
    ],
    [
      { type: "reasoning", id: "r", summary: [] },
      { type: "web_search_call", id: "w" },
    ],
    [{ type: "reasoning", id: "r", summary: [] }, { id: "msg_1" }],
  ])("$type stays with the item after it", (first, second) =>
    expectTied(openaiResponses, [user("Go"), first, second, user("Ok")], [1, 2]),
  );

  test("an output may come after the user has spoken again", () => {
    const [made, answer] = dialect("openaiResponses").write([tools([call("c", "ok")])]);
    return expectTied(openaiResponses, [user("Go"), made, user("Hurry"), answer, user("Ok")], [1, 3]);
  });

  test("a compaction item always stays", async () => {
    const messages = [{ type: "compaction", encrypted_content: "abc" }, user(words(99)), user("Ok")];
    const packed = await packHistory(messages, { budget: 50, format: openaiResponses, pin: [] });
    expect(packed.messages).toEqual([messages[0], messages[2]]);
  });
});

describe("Anthropic", () => {
  const { format, write } = dialect("anthropicMessages");
  const thinkers = (messages) => messages.map((message) => JSON.stringify(message).includes('"thinking"'));
  const turn = (question) => [human(question), reply("Done", { thinking: "Hmm" })];

  test("an eviction strips thinking from the start, and leaves the current turn's as it is, even when empty", async () => {
    const current = assistant(
      { type: "thinking", thinking: "", signature: "s" },
      { type: "redacted_thinking", data: "d" },
      { type: "tool_use", id: "a", name: "look", input: {} },
    );
    const results = user([{ type: "tool_result", tool_use_id: "a" }]);
    const messages = [...write([...turn(words(200)), ...turn("Two"), human("Three")]), current, results];
    const packed = await packHistory(messages, { budget: 150, format });
    expect(thinkers(packed.messages)).toEqual([false, false, false, true, false]);
    expect(packed.messages[3]).toBe(current);
    expect(packed.changed).toEqual([{ index: 3, reason: "stale-thinking" }]);

    const later = [...messages, ...write([reply("Done", { thinking: "Hmm" }), human("Four")])];
    const next = await packHistory(later, { budget: 150, format, state: packed.state });
    expect([packed.blockBinding, next.blockBinding]).toEqual([{ prefix_mismatch_behavior: "drop_block" }, undefined]);
    expect(thinkers(next.messages)).not.toContain(true);
  });

  test("cache markers stay, up to the four that a request may have", async () => {
    const marked = (label) => text(label, { cache_control: { type: "ephemeral" } });
    const messages = [..."abcd"].map((label) => user([marked(label)]));
    expect((await packHistory(messages, { budget: 999, format })).changed).toEqual([]);
    const packed = await packHistory(messages, { budget: 999, format, system: [marked("Be brief.")] });
    expect(packed.messages).toEqual([user([text("a")]), ...messages.slice(1)]);
    expect(packed.changed).toEqual([{ index: 0, reason: "repair" }]);
  });

  test("a compaction block stays, and stays first", async () => {
    const messages = [assistant({ type: "compaction", content: "Earlier" }), user(words(200)), user("Ok")];
    const packed = await packHistory(messages, { budget: 99, format, strategy: summaryEvict(() => "Gist") });
    expect(packed.messages).toEqual([messages[0], user("Summary of earlier messages:\nGist"), messages[2]]);
  });

  test("a server tool's result stays with its call across a client tool's step", () => {
    const messages = [
      user("Go"),
      assistant(
        { type: "server_tool_use", id: "s", name: "code", input: {} },
        { type: "tool_use", id: "a", name: "look", input: {} },
      ),
      user([{ type: "tool_result", tool_use_id: "a", content: "ok" }]),
      assistant({ type: "code_execution_tool_result", tool_use_id: "s", content: { stdout: "ok" } }),
      user("Ok"),
    ];
    return expectTied(anthropicMessages, messages, [1, 2, 3]);
  });

  test("results that are split up, or come after text, are gathered and not lost", async () => {
    const [question, calls, { content: results }] = write([human("Go"), tools([call("a", "1"), call("b", "2")])]);
    const messages = [question, calls, user([text("Note"), results[0]]), user([results[1]])];
    const packed = await packHistory(messages, { budget: 999, format });
    expect(packed.messages).toEqual([question, calls, user([...results, text("Note")])]);
  });

  test("last_user is the last human message, not the results after it", async () => {
    const steps = [..."abcdef"].map((id) => tools([call(id, words(20))]));
    const packed = await packHistory(write([...turn("Old"), human("Task"), ...steps]), { budget: 99, format });
    expect(packed.messages[0]).toEqual(user("Task"));
  });
});

describe("Gemini", () => {
  test("calls of one name pair up whether or not both sides have ids, and a role may be left out", () => {
    const messages = [
      { parts: [{ text: "Go" }] },
      {
        role: "model",
        parts: [{ functionCall: { id: "1", name: "look" }, thoughtSignature: "s" }, { functionCall: { name: "look" } }],
      },
      { role: "user", parts: [{ functionResponse: { name: "look" } }, { function_response: { name: "look" } }] },
      { role: "user", parts: [{ text: "Ok" }] },
    ];
    return expectTied(geminiContents, messages, [1, 2]);
  });

  test("a greeting at the start and a model turn at the end are reported as repairs", async () => {
    const messages = dialect("geminiContents").write([reply("Hello"), human("Hi"), reply("Yes?")]);
    const { dropped } = await packHistory(messages, { budget: 99, format: geminiContents });
    expect(dropped).toMatchObject([
      { index: 0, reason: "repair" },
      { index: 2, reason: "repair" },
    ]);
  });
});

test.each([
  ["anthropicMessages", "content"],
  ["geminiContents", "parts"],
])("%s: a reply that was saved piece by piece is joined, and no call is lost", async (name, field) => {
  const { format, write } = dialect(name);
  const whole = write([human("Go"), tools([call("a", "1"), call("b", "2")], { thinking: "Hmm", reply: "Looking" })]);
  const pieces = whole[1][field].map((part) => ({ ...whole[1], [field]: [part] }));
  expect((await packHistory(whole.toSpliced(1, 1, ...pieces), { budget: 999, format })).messages).toEqual(whole);
});

describe("AI SDK", () => {
  const made = { type: "tool-call", toolCallId: "a", toolName: "pay", input: {} };
  const asks = assistant(made, { type: "tool-approval-request", approvalId: "p", toolCallId: "a" });
  const approval = { role: "tool", content: [{ type: "tool-approval-response", approvalId: "p", approved: true }] };
  const result = (output) => ({ type: "tool-result", toolCallId: "a", toolName: "pay", output });
  const paid = { role: "tool", content: [result({ type: "text", value: "ok" })] };

  test("approvals go with their call, and stand in for a result", async () => {
    await expectTied(aiSdkMessages, [user("Go"), asks, approval, paid, user("Ok")], [1, 2, 3]);
    const approved = await packHistory([user("Go"), asks, approval], { budget: 99, format: aiSdkMessages });
    expect(approved.dropped).toEqual([]);
    const ignored = await packHistory([user("Go"), asks, user("Ok")], { budget: 99, format: aiSdkMessages });
    expect(ignored.messages).toEqual([user("Go"), user("Ok")]);
  });

  test("a call that the provider ran needs no tool message", () => {
    const ran = assistant({ ...made, providerExecuted: true }, result({ type: "json", value: 1 }));
    return expectTied(aiSdkMessages, [user("Go"), ran, user("Ok")], [1]);
  });

  test.each([
    [{ type: "error-json", value: { log: words(999) } }, "error-text"],
    [{ type: "content", value: [text("Here"), { type: "image-data", data: "QUJD", mediaType: "image/png" }] }, "text"],
  ])("a shortened $type output passes the SDK's own schema", async (output, type) => {
    const messages = [user("Go"), assistant(made), { role: "tool", content: [result(output)] }];
    const packed = await packHistory(messages, { budget: 99, format: aiSdkMessages });
    expect(modelMessageSchema.parse(packed.messages[2]).content[0].output).toEqual({
      type,
      value: expect.stringContaining("truncated"),
    });
  });

  test("binary files, URLs and the schemas of a tool set are counted", async () => {
    const tokensOf = async (content, tools) =>
      (await packHistory([user(content)], { budget: 1e6, format: aiSdkMessages, tools })).tokens;
    const base = await tokensOf([]);
    expect(await tokensOf([{ type: "file", mediaType: "text/plain", data: Buffer.alloc(9000) }])).toBe(base + 3000);
    expect(await tokensOf([{ type: "image", image: new URL("https://example.com/a.png") }])).toBe(base + 1600);
    const description = words(300);
    const zodSchemas = [z, z3].map((zod) => zod.object({ city: zod.string().describe(description) }));
    for (const inputSchema of [...zodSchemas, jsonSchema({ description })]) {
      const added = (await tokensOf([], { look: tool({ inputSchema, outputSchema: z.date() }) })) - base;
      expect(added).toBeGreaterThan(300);
      expect(added).toBeLessThan(400);
    }
  });
});
