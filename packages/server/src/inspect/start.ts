import { isPerson } from "@agent-memlab/core";
import { demoQuestions } from "../demo.ts";
import type { CallContext } from "../routes/operation.ts";

const MOST_SUGGESTIONS = 3;
const LONGEST_SUGGESTION = 200;

/** What the person last said, questions first, since those are the messages that memory is asked about. */
async function recentMessages(user: string, { memory }: CallContext): Promise<string[]> {
  const { memories } = await memory.list({ user, order: "newest", limit: 100 });
  const texts = memories
    .filter(({ speaker, sources, text }) => isPerson(speaker) && !sources && text.length <= LONGEST_SUGGESTION)
    .map(({ text }) => text.trim().replace(/\s+/g, " "));
  return [...new Set([...texts.filter((text) => /[?？؟]$/.test(text)), ...texts])].slice(0, MOST_SUGGESTIONS);
}

export async function start(
  { user }: { user: string },
  call: CallContext,
): Promise<{ timeZone: string; suggestions: string[] }> {
  const suggestions = (await demoQuestions(call.memory, user)) ?? (await recentMessages(user, call));
  return { timeZone: call.timeZone ?? "UTC", suggestions };
}
