import { aiSdkMessages, anthropicMessages, openaiChat, openaiResponses, packHistory } from "agent-memlab/history";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { assistant, costOf, tokensOf, user } from "./support.ts";

const description = "word ".repeat(300);
const many = (more = {}) => Array.from({ length: 200 }, (_, n) => ({ name: `tool${n}`, description, ...more }));
const toolSet = (more) =>
  Object.fromEntries(many().map(({ name }) => [name, { inputSchema: z.object({}).describe(description), ...more }]));
const toolset = { type: "mcp_toolset", mcp_server_name: "crm", default_config: { defer_loading: true }, tools: many() };
const deferredBy = (provider) => ({ providerOptions: { [provider]: { deferLoading: true } } });

test.each([
  ["a list", anthropicMessages, many({ defer_loading: true })],
  ["an MCP toolset", anthropicMessages, [toolset]],
  ["a list", openaiResponses, many({ type: "function", defer_loading: true })],
  ["a namespace", openaiResponses, [{ type: "namespace", name: "crm", tools: many({ defer_loading: true }) }]],
  ["a middleware's list", aiSdkMessages, many(deferredBy("anthropic"))],
  ["a tool set for OpenAI", aiSdkMessages, toolSet(deferredBy("openai"))],
  ["a tool set for the SDK's own search", aiSdkMessages, toolSet({ deferLoading: true })],
])("200 deferred tools in $0 cost $1.name nothing", async (_where, format, tools) => {
  expect(await tokensOf(format, [], { tools })).toBeLessThan(70);
});

test.each([
  ["is not deferred", anthropicMessages, [{ description, defer_loading: false }, ...many({ defer_loading: true })]],
  ["is an exception in its toolset", anthropicMessages, [{ ...toolset, configs: { tool7: { defer_loading: false } } }]],
  ["has a parameter of that name", openaiResponses, [{ description, parameters: { defer_loading: true } }]],
  ["is in a format that cannot defer", openaiChat, [{ description, defer_loading: true }]],
])("a tool that %s is counted", async (_why, format, tools) => {
  const tokens = await tokensOf(format, [], { tools });
  expect(tokens).toBeGreaterThan(300);
  expect(tokens).toBeLessThan(400);
});

describe("a deferred tool", () => {
  const reference = { type: "tool_reference", tool_name: "tool7" };
  const search = { id: "s", name: "search", input: {} };
  const found = (output) => [
    assistant({ type: "tool-call", toolCallId: "s", toolName: "search", input: {} }),
    { role: "tool", content: [{ type: "tool-result", toolCallId: "s", output }] },
  ];
  const custom = { type: "custom", providerOptions: { anthropic: { type: "tool-reference", toolName: "tool7" } } };

  test.each([
    [
      "the application's search",
      anthropicMessages,
      [
        assistant({ type: "tool_use", ...search }),
        user({ type: "tool_result", tool_use_id: "s", content: [reference] }),
      ],
    ],
    [
      "the server's search",
      anthropicMessages,
      [
        assistant(
          { type: "server_tool_use", ...search },
          { type: "tool_search_tool_result", tool_use_id: "s", content: { tool_references: [reference] } },
        ),
      ],
    ],
    [
      "an addition",
      anthropicMessages,
      [
        { role: "system", content: [{ type: "tool_addition", tool: { type: "tool_reference", name: "tool7" } }] },
        assistant({ type: "text", text: "Done" }),
      ],
    ],
    [
      "a search's output",
      openaiResponses,
      [
        { type: "tool_search_call", execution: "server" },
        {
          type: "tool_search_output",
          execution: "server",
          tools: [{ type: "function", name: "tool7", description, defer_loading: true }],
        },
      ],
    ],
    ["Claude's search", aiSdkMessages, found({ type: "json", value: [{ type: "tool_reference", toolName: "tool7" }] })],
    ["a custom reference", aiSdkMessages, found({ type: "content", value: [custom] })],
    ["the SDK's search", aiSdkMessages, found({ type: "json", value: { tools: [{ name: "tool7" }] } })],
  ])("is counted once $0 has loaded it, in $1.name", async (_how, format, messages) => {
    const tools = format === aiSdkMessages ? toolSet({ deferLoading: true }) : many({ defer_loading: true });
    const cost = await costOf(format, messages, { tools });
    expect(cost).toBeGreaterThan(300);
    expect(cost).toBeLessThan(450);
  });

  test("can be added without changing the prefix", async () => {
    const [tools, format, messages] = [
      many({ defer_loading: true }),
      anthropicMessages,
      [user({ type: "text", text: "Go" })],
    ];
    const { state } = await packHistory(messages, { budget: 99, format, tools: tools.slice(1) });
    expect((await packHistory(messages, { budget: 99, format, tools, state })).prefixChanged).toBe(false);
  });
});
