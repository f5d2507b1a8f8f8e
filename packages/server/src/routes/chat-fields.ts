// JSON cannot carry a format or a strategy, so a request names them.
import { MemlabError, validate } from "@agent-memlab/core";
import { detectFormat, FORMATS, type Format, firstFit, recency, type Strategy } from "@agent-memlab/history";
import * as z from "zod";

const STRATEGIES = { recency, firstFit };

export const chatFields = {
  messages: z.array(z.looseObject({})).describe("The whole chat, as its provider's API takes it."),
  format: z
    .enum(FORMATS.map(({ name }) => name))
    .optional()
    .describe("Recognised from the messages by default."),
};

export const strategyField = z.enum(["recency", "firstFit"]).optional();

/** Its fields are not part of the interface. */
export const stateField = z.looseObject({}).optional().describe("From the last result on this chat.");

export function formatOf(name: unknown, messages: unknown): Format {
  const named = validate(chatFields.format, name, "format");
  const list = validate(chatFields.messages, messages, "messages");
  const format = named
    ? FORMATS.find(({ name }) => name === named)
    : list.length === 0
      ? FORMATS[0]
      : detectFormat(list);
  if (format) return format;
  throw new MemlabError("INVALID_INPUT", "messages are in no format that memlab knows.", { field: "messages" });
}

export function strategyOf(name: unknown): Strategy | undefined {
  const named = validate(strategyField, name, "strategy");
  return named && STRATEGIES[named]();
}
