import { type MessageEntry, readEntries } from "./entries.ts";
import type { Format, Part } from "./formats/format.ts";

/** `index` is the place in the list of the message that holds the result. `call` tells apart calls that are alike. */
export type ToolResult = { index: number; tool: string; input: string; text: string; call: string };

export function resultsIn(entries: readonly MessageEntry[]): { results: ToolResult[]; unanswered: Part[] } {
  const waiting: Part[] = [];
  const results = entries.flatMap(({ index, parts }) =>
    parts.flatMap((part) => {
      if (part.kind === "call" && part.approves === undefined) waiting.push(part);
      if (part.kind !== "result") return [];
      const place = waiting.findIndex(({ link, id }) => link === part.link && (!id || !part.id || id === part.id));
      const [call] = place < 0 ? [] : waiting.splice(place, 1);
      const text = part.texts.join("\n").trim();
      if (!call || text === "") return [];
      // Gemini links a call to its result by the tool's name, and so has no need to list it.
      const [tool = "", ...input] =
        call.raw.functionCall || call.raw.function_call ? [call.link, ...call.texts] : call.texts;
      return { index, tool, input: input.join(" "), text, call: `${call.link} ${call.id}` };
    }),
  );
  return { results, unanswered: waiting };
}

/** The text of each tool's result, with the call that it answers. */
export const toolResults = (messages: readonly unknown[], format: Format): ToolResult[] =>
  resultsIn(readEntries(messages, format)).results;
