export { aiSdkMessages, aiSdkPrompt } from "./formats/ai-sdk-messages.ts";
export { anthropicMessages } from "./formats/anthropic-messages.ts";
export { detectFormat, FORMATS } from "./formats/detect.ts";
export type { Format, Media } from "./formats/format.ts";
export { geminiContents } from "./formats/gemini-contents.ts";
export { openaiChat } from "./formats/openai-chat.ts";
export { openaiResponses } from "./formats/openai-responses.ts";
export { type SpokenTurn, spokenTurns } from "./spoken-turns.ts";
