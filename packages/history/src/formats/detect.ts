import { aiSdkMessages } from "./ai-sdk-messages.ts";
import { anthropicMessages } from "./anthropic-messages.ts";
import { isListOfObjects } from "./content.ts";
import type { Format } from "./format.ts";
import { geminiContents } from "./gemini-contents.ts";
import { langchainMessages } from "./langchain-messages.ts";
import { openaiAgents } from "./openai-agents.ts";
import { openaiChat } from "./openai-chat.ts";
import { openaiResponses } from "./openai-responses.ts";

export const FORMATS: readonly Format[] = [
  openaiChat,
  openaiResponses,
  anthropicMessages,
  geminiContents,
  aiSdkMessages,
  openaiAgents,
  langchainMessages,
];

/** LangChain's calls look like those of Chat Completions, and the items of `@openai/agents` like those of Responses. */
const MOST_SPECIFIC_FIRST = [...new Set([langchainMessages, openaiAgents, ...FORMATS])];

/**
 * The format of a saved list of messages, or undefined if it is not one. A plain chat of roles and text is valid in
 * most formats and reads the same in each, so it is called `openaiChat`.
 */
export function detectFormat(messages: unknown): Format | undefined {
  if (!isListOfObjects(messages)) return undefined;
  const recognised = MOST_SPECIFIC_FIRST.find((format) => messages.some(format.recognises));
  return recognised ?? (messages.some((message) => openaiChat.read(message)) ? openaiChat : undefined);
}
