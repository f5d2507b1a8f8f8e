// A chat that remembers, on the AI SDK: OPENAI_API_KEY=... npx tsx examples/ai-sdk.ts
// Type a line for each turn. Run it again, and it recalls the earlier chats from memory.db.
import { createInterface } from "node:readline";
import { openai } from "@ai-sdk/openai";
import { openMemory } from "agent-memlab";
import { memoryMiddleware } from "agent-memlab/ai-sdk";
import { generateText, type ModelMessage, wrapLanguageModel } from "ai";

const memory = await openMemory({ path: "memory.db" });
const model = wrapLanguageModel({
  model: openai.chat("gpt-5.6-luna"),
  middleware: memoryMiddleware({ memory, user: "me", session: crypto.randomUUID(), budget: 8000, cache: true }),
});
const messages: ModelMessage[] = [];

for await (const line of createInterface({ input: process.stdin })) {
  messages.push({ role: "user", content: line });
  const { text, response } = await generateText({ model, system: "Be brief.", messages, maxOutputTokens: 1000 });
  messages.push(...response.messages);
  console.log(text);
}
await memory.close();
