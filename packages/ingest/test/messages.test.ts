import { RECALL_HEADER } from "@agent-memlab/core";
import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  SystemMessage,
  ToolMessage,
} from "@langchain/core/messages";
import { expect, test } from "vitest";
import { imported, importInto, jsonLines, listed, refusal, withStore } from "./harness.ts";

const user = (content: unknown) => ({ role: "user", content });
const assistant = (content: unknown) => ({ role: "assistant", content });
const text = (words: string, type = "text") => [{ type, text: words }];
const [ASK, REPLY] = ["Is it raining?", "Take a coat."];

const LANGCHAIN = [
  new SystemMessage("DECOY"),
  new HumanMessage(ASK),
  new AIMessage({ content: "", tool_calls: [{ id: "1", name: "f", args: { q: "DECOY" } }] }),
  new ToolMessage({ content: "DECOY", tool_call_id: "1" }),
  new AIMessage({ content: [{ type: "reasoning", reasoning: "DECOY" }, ...text(REPLY)], name: "model" }),
];

const CHATS = {
  openaiChat: [
    { role: "system", content: "DECOY" },
    user(ASK),
    { ...assistant(null), tool_calls: [{ id: "1", type: "function", function: { name: "f", arguments: "DECOY" } }] },
    { role: "tool", tool_call_id: "1", content: "DECOY" },
    assistant(REPLY),
  ],
  openaiResponses: [
    { type: "reasoning", summary: text("DECOY", "summary_text") },
    user(text(ASK, "input_text")),
    { type: "function_call", call_id: "1", name: "f", arguments: "DECOY" },
    { type: "function_call_output", call_id: "1", output: "DECOY" },
    { type: "message", ...assistant(text(REPLY, "output_text")) },
  ],
  "@openai/agents": [
    user(ASK),
    { type: "function_call", callId: "1", name: "f", arguments: "DECOY" },
    { type: "function_call_result", callId: "1", name: "f", output: text("DECOY")[0] },
    assistant(text(REPLY, "output_text")),
  ],
  "LangChain's JSON": JSON.parse(JSON.stringify(LANGCHAIN)),
  "a LangChain message store": mapChatMessagesToStoredMessages(LANGCHAIN),
  "LangChain's plain objects": mapChatMessagesToStoredMessages(LANGCHAIN).map(({ type, data }) => ({ type, ...data })),
  anthropicMessages: [
    user(ASK),
    assistant([{ type: "tool_use", id: "1", name: "f", input: { q: "DECOY" } }]),
    user([{ type: "tool_result", tool_use_id: "1", content: "DECOY" }]),
    assistant([{ type: "thinking", thinking: "DECOY", signature: "s" }, ...text(REPLY)]),
  ],
  geminiContents: [
    { role: "user", parts: [{ text: ASK }] },
    { role: "model", parts: [{ functionCall: { name: "f", args: { q: "DECOY" } } }] },
    { role: "user", parts: [{ functionResponse: { name: "f", response: { a: "DECOY" } } }] },
    { role: "model", parts: [{ text: "DECOY", thought: true }, { text: REPLY }] },
  ],
  aiSdkMessages: [
    user(`${RECALL_HEADER}\n- DECOY\n\n${ASK}`),
    assistant([{ type: "tool-call", toolCallId: "1", toolName: "f", input: "DECOY" }]),
    { role: "tool", content: [{ type: "tool-result", toolCallId: "1", output: { type: "text", value: "DECOY" } }] },
    assistant([...text("DECOY", "reasoning"), ...text(REPLY)]),
  ],
  "the AI SDK's UI messages": [
    { id: "a", role: "user", parts: text(ASK) },
    { id: "b", role: "assistant", parts: [{ type: "step-start" }, ...text("DECOY", "reasoning"), ...text(REPLY)] },
  ],
  "roles in capitals": [
    { role: "User", content: ASK },
    { role: "ASSISTANT", content: REPLY },
  ],
};

test.each(Object.entries(CHATS))("%s gives only what was said, however it is wrapped", async (_, messages) => {
  for (const content of [JSON.stringify(messages), jsonLines(messages), JSON.stringify({ model: "m", messages })]) {
    expect((await imported({ "chat.json": content })).memories).toMatchObject([
      { speaker: "user", text: ASK },
      { speaker: "assistant", text: REPLY },
    ]);
  }
});

test("a chat that is saved again later adds only its new turns", () =>
  withStore(async (store) => {
    const start = [user("Tea?"), assistant("Yes")];
    await importInto(store, { "monday.json": JSON.stringify(start) });
    const { users } = await importInto(store, { "tuesday.json": JSON.stringify([...start, ...start]) });
    expect(users).toEqual([{ user: "me", added: 2, replaced: 0, unchanged: 2 }]);
    expect(new Set((await listed(store)).map(({ session }) => session)).size).toBe(1);
  }));

test("chats that open with the same word are separate sessions", async () => {
  const requests = ["Hello", "Good morning"].map((reply) => ({ messages: [user("Hi"), assistant(reply)] }));
  const { memories, texts } = await imported({ "chats.jsonl": jsonLines(requests) });
  expect(texts).toEqual(["Hi", "Hello", "Hi", "Good morning"]);
  expect(new Set(memories.map(({ session }) => session)).size).toBe(2);
});

test("a time, session or user that was saved with a message is kept", async () => {
  const saved = [{ ...user("Hi"), createdAt: "2025-03-02T10:00:00Z", session_id: 4, user_id: "ann" }];
  expect((await imported({ "a.json": JSON.stringify(saved) })).byUser).toMatchObject({
    ann: [{ text: "Hi", at: "2025-03-02T10:00:00.000Z", session: "4" }],
  });
});

test("a message of no format is named by its place", async () => {
  const error = await refusal({ "a.json": JSON.stringify([user("Hi"), { role: "narrator", content: "x" }]) });
  expect(error.message).toMatch(/a\.json: messages\[1\]/);
});

test("a message's name is its speaker, and inline thinking is left out", async () => {
  const messages = [{ ...user(ASK), name: "Ines" }, assistant(`<think>DECOY</think>${REPLY}`)];
  expect((await imported({ "chat.json": JSON.stringify(messages) })).memories).toMatchObject([
    { speaker: "Ines", text: ASK },
    { speaker: "assistant", text: REPLY },
  ]);
});

test("a log whose lines have the type system or tool is not taken for LangChain's messages", async () => {
  const lines = ["system", "tool"].map((type) => ({ type, content: `A ${type} note` }));
  expect(await refusal({ "log.jsonl": jsonLines(lines) })).toMatchObject({ code: "FORMAT_UNKNOWN" });
});
