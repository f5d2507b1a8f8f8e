// Checked by tsc, and never run: what comes out goes into each official SDK with no cast.
import type Anthropic from "@anthropic-ai/sdk";
import type { Content, GoogleGenAI } from "@google/genai";
import type { Memlab } from "agent-memlab";
import {
  aiSdkMessages,
  anthropicMessages,
  geminiContents,
  importance,
  openaiChat,
  openaiResponses,
  packHistory,
  recency,
  semanticDedup,
  summaryEvict,
} from "agent-memlab/history";
import { generateText, type ModelMessage } from "ai";
import type OpenAI from "openai";

const budget = 4000;
const model = "any";

export async function chat(openai: OpenAI, history: OpenAI.ChatCompletionMessageParam[]): Promise<void> {
  const strategy = importance((message: OpenAI.ChatCompletionMessageParam) => (message.role === "user" ? 10 : 1));
  const { messages } = await packHistory(history, { budget, format: openaiChat, strategy });
  await openai.chat.completions.create({ model, messages });
  // @ts-expect-error: the type flows through, and has not decayed to any.
  messages satisfies Anthropic.MessageParam[];
}

export async function responses(openai: OpenAI, history: OpenAI.Responses.ResponseInput): Promise<void> {
  const { messages } = await packHistory(history, { budget, format: openaiResponses, strategy: recency() });
  await openai.responses.create({ model, input: messages });
}

export async function claude(client: Anthropic, memory: Memlab, history: Anthropic.MessageParam[]): Promise<void> {
  const packed = await packHistory(history, {
    budget,
    format: anthropicMessages,
    pin: ["last_user", (message) => message.role === "assistant"],
    strategy: summaryEvict((evicted) => evicted.map((message) => message.role).join()),
  });
  const turn = await memory.prepare(history, { user: "u", session: "s", budget, format: anthropicMessages });
  for (const { messages } of [packed, turn]) await client.messages.create({ model, max_tokens: 99, messages });
}

export async function gemini(client: GoogleGenAI, history: readonly Content[]): Promise<void> {
  const { messages } = await packHistory(history, { budget, format: geminiContents });
  await client.models.generateContent({ model, contents: messages });
}

export async function aiSdk(history: ModelMessage[], embedder: Parameters<typeof semanticDedup>[0]): Promise<void> {
  const { messages } = await packHistory(history, {
    budget,
    format: aiSdkMessages,
    strategy: semanticDedup(embedder, { fallback: importance((message) => message.content.length) }),
  });
  await generateText({ model, messages });
}
