// Keeps a session's memories in step with its items.

import type { Memory } from "@agent-memlab/core";
import { openaiAgents, spokenTurns } from "@agent-memlab/history";
import type { Memlab } from "@agent-memlab/pipeline";
import type { AgentInputItem as Item } from "@openai/agents";
import type { ChatAdapter } from "../chat.ts";
import { listEvery } from "../list-every.ts";

export type SessionScope = { memory: Memlab; user: string; session: string };

export const isQuestion = (item: Item | undefined): boolean =>
  item !== undefined && "role" in item && item.role === "user";

const isResult = (item: Item): boolean => openaiAgents.read(item)?.role === "tool";

/** A provider's id would tell a message apart from itself, which `recordAdded` records under another. */
export const withoutIds = (items: readonly Item[]): Item[] =>
  items.map((item) => ("role" in item ? { ...item, id: undefined } : item));

/** Oldest first. A session may also hold notes, tools' results and learnt facts. */
export async function recordedTurns({ memory, user, session }: SessionScope): Promise<Memory[]> {
  return (await listEvery(memory, { user, filter: { session } })).filter(({ id }) => id.startsWith("turn-"));
}

/** A run that was streamed or interrupted adds its results apart from the words and calls that led to them. */
function leadUp(earlier: readonly Item[], added: readonly Item[]): readonly Item[] {
  const first = added.find((item) => isQuestion(item) || isResult(item));
  const lastSaid = first && isResult(first) ? spokenTurns(earlier, openaiAgents).at(-1) : undefined;
  return lastSaid ? withoutIds(earlier.slice(lastSaid.index)) : [];
}

/**
 * A session is told exactly what is new, so each message is recorded under an id of its own. Without one, a question
 * that was popped and then asked again would be taken for the forgotten one, and kept out.
 */
export async function recordAdded(
  chat: ChatAdapter<Item>,
  earlier: readonly Item[],
  added: readonly Item[],
): Promise<void> {
  const items = added.map((item) => ("role" in item ? { ...item, id: crypto.randomUUID() } : item));
  // `record` distrusts ids that are all unknown when the words are not, so the question's is made known first.
  const opensTurn = items.findLastIndex(isQuestion) === 0;
  if (opensTurn && spokenTurns(items, openaiAgents).length > 2) await chat.record(items.slice(0, 1));
  await chat.record([...leadUp(earlier, added), ...items]);
}

/** Forgets the turn that the last of these items was recorded as. In doubt it forgets nothing. */
export async function forgetLast(scope: SessionScope, items: readonly Item[]): Promise<void> {
  const said = spokenTurns(items, openaiAgents);
  const popped = said.at(-1);
  if (popped?.index !== items.length - 1) return;
  const turns = await recordedTurns(scope);
  const last = turns.at(-1);
  // `redact` may have changed its words, and then only its place tells.
  if (last?.speaker === popped.role && (last.text === popped.text || turns.length === said.length)) {
    await scope.memory.forget({ user: scope.user, ids: [last.id] });
  }
}
