import { isListOfObjects } from "./content.ts";
import type { Raw } from "./format.ts";

/** A library whose messages memlab does not read. They resemble a format closely enough to be misread in silence. */
type ForeignFormat = { name: string; advice: string; recognises(message: Raw): boolean };

const hasUntypedPart = ({ content }: Raw, keys: string[]): boolean =>
  isListOfObjects(content) && content.some((part) => part.type === undefined && keys.some((key) => key in part));

const CONVERT = "Convert the messages to your provider's format first";

const FOREIGN_FORMATS: readonly ForeignFormat[] = [
  {
    name: "a LangChain message",
    advice: CONVERT,
    // An instance, its JSON, or the plain object that a message store keeps.
    recognises: ({ lc_namespace, lc, role, type }) =>
      Boolean(lc_namespace ?? lc) || (!role && /^(human|ai|system|tool|function|generic)$/.test(type)),
  },
  {
    name: "an item of @openai/agents",
    advice: "Pass items as the Responses API takes them, with call_id and function_call_output",
    recognises: (item) => typeof item.type === "string" && item.callId != null && item.call_id == null,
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

export const foreignFormatOf = (message: Raw): ForeignFormat | undefined =>
  FOREIGN_FORMATS.find(({ recognises }) => recognises(message));
