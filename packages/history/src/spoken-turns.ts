import { nameSchema, withoutRecalledBlock } from "@agent-memlab/core";
import { isHuman, type MessageEntry, readEntries, visibleText } from "./entries.ts";
import type { Format, Raw } from "./formats/format.ts";
import { langchainFields } from "./formats/langchain-fields.ts";
import { withoutInlineThinking } from "./inline-thinking.ts";

/** Opens the message that stands in for what `summaryEvict` evicted. */
export const SUMMARY_HEADER = "Summary of earlier messages:\n";

export type SpokenTurn = {
  /** The message's place in the list. */
  index: number;
  role: "user" | "assistant";
  /** Empty for a reply that is all thinking. */
  text: string;
  /** With any inline thinking. Stored digests were made from this. */
  written: string;
  name?: string;
  id?: string;
  /** The assistant went on to call a tool, so this is a step towards its answer. */
  callsTools?: true;
};

/** A person who is called "assistant" must not have their words put in the assistant's mouth. */
function nameOf({ name, type }: Raw): string | undefined {
  // LangChain names a reply after the node of the graph that made it.
  const trimmed = typeof name === "string" && type !== "ai" ? name.trim() : "";
  return trimmed && !/^(user|assistant)$/i.test(trimmed) ? nameSchema.safeParse(trimmed).data : undefined;
}

/** The AI SDK passes on no field of a message but `providerOptions`. */
function idOf(message: Raw, isFirst: boolean): string | undefined {
  const id = message.id ?? message.providerOptions?.memlab?.id;
  // This may be a count that begins again with each list, and then new words under it are no edit.
  if (isFirst && /^(\w{1,9}[-_])?[01]$/.test(String(id))) return undefined;
  return (typeof id === "string" && id !== "") || typeof id === "number" ? String(id) : undefined;
}

/** `opensHistory` says that nothing was spoken before these entries. */
export function spokenIn(entries: readonly MessageEntry[], opensHistory: boolean): SpokenTurn[] {
  const turns: SpokenTurn[] = [];
  for (const entry of entries) {
    const { index, parts } = entry;
    const message = langchainFields(entry.message);
    const role = isHuman(entry) ? "user" : entry.role;
    if (role !== "user" && role !== "assistant") continue;
    const written = withoutRecalledBlock(visibleText(entry));
    if (written.trim() !== "" && !written.startsWith(SUMMARY_HEADER)) {
      const text = role === "assistant" ? withoutInlineThinking(written) : written;
      const id = idOf(message, opensHistory && turns.length === 0);
      turns.push({ index, role, text, written, name: nameOf(message), id });
    }
    const latest = turns.at(-1);
    if (latest?.role === "assistant" && parts.some((part) => part.kind === "call" && !part.optional)) {
      latest.callsTools = true;
    }
  }
  return turns;
}

/** What the person and the assistant said to each other: no system text, reasoning, tool traffic or text of ours. */
export const spokenTurns = (messages: readonly unknown[], format: Format): SpokenTurn[] =>
  spokenIn(readEntries(messages, format), true);
