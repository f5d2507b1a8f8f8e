// The providers' rules about which messages a request may hold.
import { AIMessage, HumanMessage, mapChatMessagesToStoredMessages, SystemMessage } from "@langchain/core/messages";
import {
  aiSdkMessages,
  anthropicMessages,
  firstFit,
  importance,
  openaiResponses,
  packHistory,
  recency,
  summaryEvict,
} from "agent-memlab/history";
import { describe, expect, test } from "vitest";
import { DIALECTS, words } from "./dialects.ts";
import { faultsIn } from "./validators.ts";

const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).flat();

describe("Anthropic's system messages", () => {
  const format = anthropicMessages;
  const rule = (content, more) => ({ role: "system", content, ...more });
  const reminder = (n) => rule(`Reminder ${n}: ${words(60)}`, { clear_at: "next_user_message" });
  const turn = (n, ...system) => [user(`Question ${n} ${words(20)}`), ...system, assistant(`Answer ${n}`)];

  test("one that outlives its turn moves behind the first user message that is left", async () => {
    const messages = [...turn(0, rule("Use metres.")), ...times(9, (n) => turn(n + 1)), user("And now?")];
    const packed = await packHistory(messages, { budget: 120, format });
    expect(packed.messages.map(({ role }) => role).slice(0, 3)).toEqual(["user", "system", "assistant"]);
    expect(packed.messages[1]).toBe(messages[1]);
    expect(packed.messages[0].content).not.toContain("Question 0");
  });

  test("one that is given first is moved too", async () => {
    const messages = [rule("Use metres."), user("How far?")];
    expect((await packHistory(messages, { budget: 99, format })).messages).toEqual(messages.toReversed());
  });

  test.each([
    ["anthropicMessages", format, reminder],
    [
      "aiSdkMessages",
      aiSdkMessages,
      (n) => rule(reminder(n).content, { providerOptions: { anthropic: { clearAt: "next_user_message" } } }),
    ],
  ])("%s: expired ones cost nothing and go with their turns, and the live one stays", async (_name, format, make) => {
    const messages = [...times(70, (n) => turn(n, make(n))), user("And now?"), make(70)];
    const packed = await packHistory(messages, { budget: 400, format });
    expect(packed.messages.length).toBeGreaterThan(10);
    expect(packed.messages).toEqual(messages.slice(-packed.messages.length));
    expect(packed.messages[0].role).toBe("user");
    const seen = packed.messages.filter((message) => message.role !== "system" || message === messages.at(-1));
    expect(packed.tokens).toBe((await packHistory(seen, { budget: 400, format })).tokens);
  });

  test("an expired one is not shown again when the messages after it go", async () => {
    const messages = [...turn(0, reminder(0)), user(words(300))];
    const packed = await packHistory(messages, { budget: 99, format, strategy: firstFit(), pin: [] });
    expect(packed.messages).toEqual([messages[0], messages[2]]);
  });

  test("at any budget, pin and strategy, each follows a user message and none in force is lost", async () => {
    const step = (id) => [
      assistant([{ type: "tool_use", id, name: "look", input: {} }]),
      user([{ type: "tool_result", tool_use_id: id, content: words(15) }]),
    ];
    const messages = [
      ...times(5, (n) => turn(n, n % 2 ? reminder(n) : rule(`Rule ${n}`))),
      user("Go"),
      ...times(4, (n) => [...step(`c${n}`), n % 2 ? reminder(n) : rule(`Rule for step ${n}`)]),
    ];
    const rules = (list) => list.filter(({ role, clear_at }) => role === "system" && !clear_at);
    const strategies = [recency(), firstFit(), importance((_it, i) => (i * 5) % 7), summaryEvict(() => "Gist")];
    for (const strategy of strategies) {
      for (const pin of [undefined, ["system", "first_user", "last_user"]]) {
        for (let budget = 260; budget < 560; budget += 7) {
          const packed = await packHistory(messages, { budget, format, strategy, pin });
          expect(faultsIn("anthropicMessages", packed.messages)).toEqual([]);
          expect(rules(packed.messages)).toEqual(rules(messages));
          expect(packed.tokens).toBeLessThanOrEqual(budget);
        }
      }
    }
  });
});

describe("compaction", () => {
  const claude = (content) => assistant([{ type: "compaction", content }]);
  const claudeInAiSdk = (text) =>
    assistant([{ type: "text", text, providerOptions: { anthropic: { type: "compaction" } } }]);
  const openaiInAiSdk = (encryptedContent) =>
    assistant([{ type: "custom", kind: "openai.compaction", providerOptions: { openai: { encryptedContent } } }]);
  const chatter = times(20, (n) => [user(`Question ${n} ${words(20)}`), assistant("Fine")]);

  test.each([
    ["Anthropic", anthropicMessages, claude],
    ["Responses", openaiResponses, (encrypted_content) => ({ type: "compaction", encrypted_content })],
    ["Claude in the AI SDK", aiSdkMessages, claudeInAiSdk],
    ["OpenAI in the AI SDK", aiSdkMessages, openaiInAiSdk],
  ])("%s: the latest stays, and earlier ones go", async (_name, format, make) => {
    const compactions = times(4, (n) => make(`${n} ${words(150)}`));
    const messages = [...compactions.flatMap((it) => [user("Go on"), it]), ...chatter, user("Next")];
    const { tokens } = await packHistory([user("Go on"), compactions[3], user("Next")], { budget: 1e6, format });
    const packed = await packHistory(messages, { budget: tokens + 100, format });
    expect(compactions.map((it) => packed.messages.includes(it))).toEqual([false, false, false, true]);
  });

  test.each([
    [anthropicMessages, claude, null],
    [aiSdkMessages, claudeInAiSdk, ""],
  ])("one that failed does not replace the one before it", async (format, make, nothing) => {
    const messages = [user("One"), make("Gist"), user("Two"), make(nothing), ...chatter, user("Next")];
    expect((await packHistory(messages, { budget: 99, format })).messages).toContain(messages[1]);
  });

  test("a summary comes after it, where the server reads", async () => {
    const messages = [user("One"), claude("Gist"), ...chatter, user("Next")];
    const strategy = summaryEvict(() => "Chatter");
    const packed = await packHistory(messages, { budget: 99, format: anthropicMessages, strategy });
    expect(packed.messages.slice(0, 3)).toEqual([...messages.slice(0, 2), user(expect.stringContaining("Chatter"))]);
  });
});

describe("a tool search in OpenAI Responses", () => {
  const search = (execution) => [
    { type: "tool_search_call", call_id: "s", execution, arguments: { query: "maps" } },
    { type: "tool_search_output", call_id: "s", execution, tools: [] },
  ];
  const dropped = async (...items) =>
    (await packHistory([user("Go"), ...items, user("Ok")], { budget: 999, format: openaiResponses })).dropped;

  test("that the client runs needs both halves", async () => {
    expect(await dropped(...search("client"))).toEqual([]);
    for (const half of search("client")) expect(await dropped(half)).toMatchObject([{ index: 1, reason: "repair" }]);
  });

  test("that the server runs does not", async () => {
    for (const half of search("server")) expect(await dropped(half)).toEqual([]);
  });
});

describe("another library's messages", () => {
  const langchain = [new SystemMessage("Be brief."), new HumanMessage("Hi"), new AIMessage("Hello")];
  const agents = { type: "function_call", callId: "c", name: "look", arguments: "{}" };

  test.each([
    ["LangChain", langchain],
    ["LangChain", JSON.parse(JSON.stringify(langchain))],
    ["LangChain", mapChatMessagesToStoredMessages(langchain)],
    ["@openai/agents", [agents]],
    ["@openai/agents", [{ type: "function_call_result", callId: "c", output: { type: "text", text: "ok" } }]],
    ["convertToModelMessages", [{ id: "1", role: "user", parts: [{ type: "text", text: "Hi" }] }]],
    ["Bedrock Converse", [user([{ text: "Hi" }])]],
    ["a type in place of its role", [{ type: "user", message: user("Hi") }]],
  ])("are refused by every other format, naming %s", async (name, messages) => {
    const own = { LangChain: "langchainMessages", "@openai/agents": "openaiAgents" }[name];
    for (const { format } of DIALECTS.filter((dialect) => dialect.name !== own)) {
      await expect(packHistory(messages, { budget: 999, format })).rejects.toMatchObject({
        code: "INVALID_INPUT",
        field: "messages[0]",
        message: expect.stringMatching(new RegExp(`^(?=.*${name})(?=.*${format.name})`)),
      });
    }
  });

  test("are left to a format that the caller wrote for them", async () => {
    const read = ({ type, content }) => openaiResponses.read({ role: type === "human" ? "user" : "system", content });
    const packed = await packHistory(langchain.slice(0, 2), { budget: 99, format: { ...openaiResponses, read } });
    expect(packed.messages).toEqual(langchain.slice(0, 2));
  });
});
