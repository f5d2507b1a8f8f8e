import { MemlabError } from "@agent-memlab/core";
import { hasCompaction, isHuman, isReasoning, type MessageEntry, without, withParts } from "./entries.ts";
import type { Format, Part } from "./formats/format.ts";
import { runsOf } from "./lists.ts";
import { pairUp } from "./pairs.ts";

const isCall = (part: Part): boolean => part.kind === "call" && !part.optional;
const isResult = (part: Part): boolean => part.kind === "result";

/** Puts the results of one step into one message, ahead of any words. */
function gatherResults(entries: readonly MessageEntry[], format: Format): MessageEntry[] {
  return runsOf(entries, (entry) => entry.role === "tool" || entry.index).map((run) => {
    const first = run[0]!;
    if (first.role !== "tool") return first;
    const parts = run.flatMap((entry) => entry.parts);
    const wordsAt = parts.findIndex((part) => part.kind === "text");
    if (run.length === 1 && (wordsAt < 0 || wordsAt > parts.findLastIndex(isResult))) return first;
    return withParts(first, [...parts.filter(isResult), ...parts.filter((part) => !isResult(part))], format);
  });
}

/** Joins a reply that was saved in pieces, as a streamed one is, if that leaves a call where it may not be. */
function gatherCalls(entries: readonly MessageEntry[], format: Format): MessageEntry[] {
  return runsOf(entries, (entry) => entry.role === "assistant" || entry.index).flatMap((run) => {
    const mayHoldNoCall = format.rules.callsOpenReply ? run : run.slice(0, -1);
    if (run.length === 1 || !mayHoldNoCall.some((entry) => entry.parts.some(isCall))) return run;
    const parts = run.flatMap((entry) => entry.parts);
    return withParts(run[0]!, parts, format);
  });
}

function withoutBrokenPairs(entries: readonly MessageEntry[], format: Format): MessageEntry[] {
  const { broken } = pairUp(entries, format.rules);
  return entries.flatMap((entry) => without(entry, (part) => broken.has(part), format) ?? []);
}

/** Reasoning goes when the item that it led to is gone. */
function withoutStrandedReasoning(entries: readonly MessageEntry[]): MessageEntry[] {
  const kept: MessageEntry[] = [];
  for (const entry of entries.toReversed()) {
    const next = kept.at(-1);
    const leadsOn = next?.index === entry.index + 1 && next.role === "assistant";
    if (leadsOn || !entry.parts.some(isReasoning)) kept.push(entry);
  }
  return kept.reverse();
}

function fromFirstHuman(entries: readonly MessageEntry[]): MessageEntry[] {
  const start = entries.findIndex((entry) => entry.role === "human" || hasCompaction(entry));
  return entries.filter((entry, position) => entry.role === "system" || (start >= 0 && position >= start));
}

/** Makes a history valid for its provider, whatever the budget. One that is valid already comes back as it is. */
export function repair(given: readonly MessageEntry[], format: Format): MessageEntry[] {
  const { results, opensOnHuman, neverEndsOnAssistant, reasoningLeads } = format.rules;
  let entries = withoutBrokenPairs(given, format);
  // Cutting off the start can strand more results.
  if (opensOnHuman && entries[0]?.role !== "human") entries = withoutBrokenPairs(fromFirstHuman(entries), format);
  if (results === "next message") entries = gatherCalls(gatherResults(entries, format), format);
  if (reasoningLeads) entries = withoutStrandedReasoning(entries);
  if (neverEndsOnAssistant) entries.length = entries.findLastIndex((entry) => entry.role !== "assistant") + 1;

  if (given.length > 0 && entries.length === 0) {
    const lack = given.some(isHuman) ? "no valid message" : "no message from the user";
    const advice = "Pass the whole history, from its first human message";
    throw new MemlabError("INVALID_INPUT", `messages has ${lack}. ${advice}.`, { field: "messages" });
  }
  return entries;
}
