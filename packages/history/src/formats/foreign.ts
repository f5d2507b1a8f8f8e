import { isListOfObjects } from "./content.ts";
import type { Format, Raw } from "./format.ts";
import { langchainMessages } from "./langchain-messages.ts";
import { hasAgentsCallId, openaiAgents } from "./openai-agents.ts";

/** A library whose messages resemble another format closely enough to be misread in silence. */
type ForeignFormat = {
  name: string;
  advice: string;
  recognises(message: Raw): boolean;
  /** The one format that does read them, if there is one. */
  readBy?: Format;
};

const hasUntypedPart = ({ content }: Raw, keys: string[]): boolean =>
  isListOfObjects(content) && content.some((part) => part.type === undefined && keys.some((key) => key in part));

const CONVERT = "Convert the messages to your provider's format first";

const FOREIGN_FORMATS: readonly ForeignFormat[] = [
  {
    name: "a LangChain message",
    advice: "Pass langchainMessages instead",
    recognises: langchainMessages.recognises,
    readBy: langchainMessages,
  },
  {
    name: "an item of @openai/agents",
    advice: "Pass openaiAgents instead",
    recognises: hasAgentsCallId,
    readBy: openaiAgents,
  },
  {
    name: "a UI message of the AI SDK",
    advice: "Call convertToModelMessages, and pass aiSdkMessages",
    recognises: ({ content, parts }) => content == null && isListOfObjects(parts) && parts.some(({ type }) => type),
  },
  {
    name: "a message of Bedrock Converse or Genkit",
    advice: CONVERT,
    recognises: (message) => hasUntypedPart(message, ["text", "toolUse", "toolResult", "toolRequest", "toolResponse"]),
  },
  {
    name: "a message with a type in place of its role",
    advice: CONVERT,
    recognises: ({ role, type }) => !role && /^(user|assistant|model|bot|text)$|Message$/.test(type),
  },
];

export const foreignFormatOf = (message: Raw, format: Format): ForeignFormat | undefined =>
  FOREIGN_FORMATS.find(({ recognises, readBy }) => readBy?.read !== format.read && recognises(message));
