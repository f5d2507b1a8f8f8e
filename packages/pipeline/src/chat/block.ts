import type { Memory } from "@agent-memlab/core";
import { recall } from "../recall.ts";
import type { Wiring } from "../wiring.ts";
import { align } from "./align.ts";
import { inContext } from "./follow-up.ts";
import { idOf, markOf, readLedger, turnsOf } from "./ledger.ts";
import type { PrepareSettings } from "./options.ts";

type Question = { index: number; text: string };
type Chat = { messages: readonly object[]; window: readonly object[]; question: Question };

/** Someone who pastes a document asks about it at the top or at the bottom. */
const QUESTION_ENDS = 1000;
/** Stands for a reply that is yet to be written, and so matches no recorded one. */
const COMING_REPLY = "a";

const endsOf = (text: string): string =>
  text.length <= 2 * QUESTION_ENDS ? text : `${text.slice(0, QUESTION_ENDS)}\n${text.slice(-QUESTION_ENDS)}`;

/** The ids of what the question needs and the window lacks, best first. */
export async function recallFor(
  wiring: Wiring,
  chat: Chat,
  settings: PrepareSettings,
  budget: number,
): Promise<string[]> {
  const { user, session, format, now, filter, minSimilarity, signal } = settings;
  const turns = turnsOf(chat.messages, format);
  const inWindow = new Set(turnsOf(chat.window, format).map(({ text }) => text.trim()));
  // After an edit, the old branch stays in the store until the reply is recorded.
  const [ledger] = await readLedger(wiring.store, user, session);
  const { abandoned } = align(ledger.turns, [...turns.map(markOf), COMING_REPLY]);
  const replaced = new Set(abandoned.map((turn) => idOf(session, turn)));
  const skip = ({ id, text }: Memory): boolean => replaced.has(id) || inWindow.has(text.trim());

  const earlier = turns.filter(({ index }) => index < chat.question.index);
  const stages = { ...wiring, decompose: inContext(wiring.decompose, earlier) };
  const request = { user, budget, now, filter, minSimilarity, signal, skip };
  const { kept } = await recall(stages, endsOf(chat.question.text).toWellFormed(), request);
  return kept.map(({ memory }) => memory.id);
}

/** Those of the memories that are still current, in the order of `ids`, and how to write any number of them. */
export async function load({ store, layout }: Wiring, user: string, ids: string[]): Promise<[Memory[], Render]> {
  const { memories: stored } = await store.list(
    { user, ids, asOf: Number.POSITIVE_INFINITY },
    { limit: ids.length + 1 },
  );
  const places = new Map(stored.map(({ id }, place) => [id, place]));
  const render: Render = (memories) =>
    layout.render(memories.map((memory) => ({ ...memory, sequence: places.get(memory.id) }))).text.trimEnd();
  return [ids.flatMap((id) => stored[places.get(id) ?? -1] ?? []), render];
}

type Render = (memories: readonly Memory[]) => string;
