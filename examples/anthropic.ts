// A chat that remembers, on Anthropic's SDK: ANTHROPIC_API_KEY=... npx tsx examples/anthropic.ts
// Type a line for each turn. Run it again, and it recalls the earlier chats from memory.db.
import { createInterface } from "node:readline";
import Anthropic from "@anthropic-ai/sdk";
import { openMemory, type TurnState } from "agent-memlab";
import { anthropicMessages, claudeTokens } from "agent-memlab/history";

const client = new Anthropic();
const memory = await openMemory({ path: "memory.db" });
const chat = { user: "me", session: crypto.randomUUID(), format: anthropicMessages };
const packing = { budget: 16_000, reserve: 1000, tokenizer: claudeTokens, cache: true };
const system = "Be brief.";
const history: Anthropic.MessageParam[] = [];
let state: TurnState | undefined;

for await (const line of createInterface({ input: process.stdin })) {
  history.push({ role: "user", content: line });
  const turn = await memory.prepare(history, { ...chat, ...packing, system, state });
  state = turn.state;

  const { content } = await client.messages.create({
    model: "claude-haiku-5-5",
    system,
    messages: turn.messages,
    max_tokens: 1000,
  });
  history.push({ role: "assistant", content });
  await memory.record(history, chat);
  for (const block of content) if (block.type === "text") console.log(block.text);
}
await memory.close();
