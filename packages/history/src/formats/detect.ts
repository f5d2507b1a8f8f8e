import { aiSdkMessages } from "./ai-sdk-messages.ts";
import { anthropicMessages } from "./anthropic-messages.ts";
import { isListOfObjects } from "./content.ts";
import type { Format } from "./format.ts";
import { geminiContents } from "./gemini-contents.ts";
import { openaiChat } from "./openai-chat.ts";
import { openaiResponses } from "./openai-responses.ts";

export const FORMATS: readonly Format[] = [
  openaiChat,
  openaiResponses,
  anthropicMessages,
  geminiContents,
  aiSdkMessages,
];

/**
 * The format of a saved list of messages, or undefined if it is not one. A plain chat of roles and text is valid in
 * four formats and reads the same in each, so it is called `openaiChat`.
 */
export function detectFormat(messages: unknown): Format | undefined {
  if (!isListOfObjects(messages)) return undefined;
  const recognised = FORMATS.find((format) => messages.some(format.recognises));
  return recognised ?? (messages.some((message) => openaiChat.read(message)) ? openaiChat : undefined);
}
