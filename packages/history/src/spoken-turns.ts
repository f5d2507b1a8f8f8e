import { withoutRecalledBlock } from "@agent-memlab/core";
import { isHuman, readEntries, visibleText } from "./entries.ts";
import type { Format } from "./formats/format.ts";

/** Opens the message that stands in for what `summaryEvict` evicted. */
export const SUMMARY_HEADER = "Summary of earlier messages:\n";

/** `index` is the message's place in the list. */
export type SpokenTurn = { index: number; role: "user" | "assistant"; text: string };

/** What the person and the assistant said to each other: no system text, reasoning, tool traffic or text of ours. */
export function spokenTurns(messages: readonly unknown[], format: Format): SpokenTurn[] {
  return readEntries(messages, format).flatMap((entry): SpokenTurn[] => {
    const role = isHuman(entry) ? "user" : entry.role;
    if (role !== "user" && role !== "assistant") return [];
    const text = withoutRecalledBlock(visibleText(entry));
    return text.trim() === "" || text.startsWith(SUMMARY_HEADER) ? [] : [{ index: entry.index, role, text }];
  });
}
