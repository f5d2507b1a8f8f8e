// A chat that remembers, on OpenAI's SDK: OPENAI_API_KEY=... npx tsx examples/openai.ts
// Type a line for each turn. Run it again, and it recalls the earlier chats from memory.db.
import { createInterface } from "node:readline";
import { openMemory, type TurnState } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import OpenAI from "openai";

const client = new OpenAI();
const memory = await openMemory({ path: "memory.db" });
const chat = { user: "me", session: crypto.randomUUID(), format: openaiChat };
const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "developer", content: "Be brief." }];
let state: TurnState | undefined;

for await (const line of createInterface({ input: process.stdin })) {
  messages.push({ role: "user", content: line });
  const turn = await memory.prepare(messages, { ...chat, budget: 8000, reserve: 1000, cache: true, state });
  state = turn.state;

  const { choices } = await client.chat.completions.create({
    model: "gpt-5.6-luna",
    messages: turn.messages,
    max_completion_tokens: 1000,
  });
  messages.push(choices[0]!.message);
  await memory.record(messages, chat);
  console.log(choices[0]!.message.content);
}
await memory.close();
