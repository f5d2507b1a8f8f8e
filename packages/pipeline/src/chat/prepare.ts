import { digest, type Memory, validate, withoutRecalledBlock } from "@agent-memlab/core";
import { defaultLayout } from "@agent-memlab/format";
import { lastHuman, packWindow, prefacer } from "@agent-memlab/history";
import type * as z from "zod";
import { recall } from "../recall.ts";
import type { Wiring } from "../wiring.ts";
import { align } from "./align.ts";
import { inContext } from "./follow-up.ts";
import { idOf, markOf, readLedger, turnsOf } from "./ledger.ts";
import { prepareOptions } from "./options.ts";
import type { PreparedTurn, PrepareOptions } from "./types.ts";

type Settings = z.output<typeof prepareOptions>;
type Question = { index: number; text: string };
type Chat = { messages: readonly object[]; window: readonly object[]; question: Question };

const MOST_RECALLED_BY_DEFAULT = 2000;
/** Someone who pastes a document asks about it at the top or at the bottom. */
const QUESTION_ENDS = 1000;
/** Stands for a reply that is yet to be written, and so matches no recorded one. */
const COMING_REPLY = "a";

const endsOf = (text: string): string =>
  text.length <= 2 * QUESTION_ENDS ? text : `${text.slice(0, QUESTION_ENDS)}\n${text.slice(-QUESTION_ENDS)}`;

/** The ids of what the question needs and the window lacks, best first. */
async function recallFor(wiring: Wiring, chat: Chat, settings: Settings, budget: number): Promise<string[]> {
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
async function load({ store, layout }: Wiring, user: string, ids: string[]): Promise<[Memory[], Render]> {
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

/** The recent window, with what its last question needs from everything older, under one budget. */
export async function prepare<M extends object>(
  wiring: Wiring,
  messages: readonly M[],
  options: PrepareOptions<M>,
): Promise<PreparedTurn<M>> {
  const given = validate(prepareOptions, options, "options");
  const { user, budget, reserve, state, tokenizer = wiring.tokenizer } = given;
  const { recallBudget = Math.min(MOST_RECALLED_BY_DEFAULT, Math.floor(Math.max(0, budget - reserve) / 4)) } = given;
  const settings: Settings = { ...given, tokenizer, pin: [...given.pin, "last_user"] };
  // Always the default layout, because that is the block which `record` and `import` know to leave out.
  const stages = { ...wiring, layout: defaultLayout({ tokenizer }) };
  given.signal?.throwIfAborted();

  const question = lastHuman(messages, given.format);
  const turn = digest(JSON.stringify([user, given.session, question]));
  const sameTurn = state?.recalled?.turn === turn ? state.recalled : undefined;
  const withdrawn = !sameTurn && (!state || (state.recalled?.tokens ?? 0) > 0);
  const packed = await packWindow(messages, settings, { tokens: sameTurn?.tokens ?? recallBudget, withdrawn });

  const room = Math.min(recallBudget, budget - reserve - packed.tokens);
  const wantsBlock = question !== undefined && room > 0 && withoutRecalledBlock(question.text) === question.text;
  const chat = wantsBlock && { messages, window: packed.messages, question };
  const ids = sameTurn?.ids ?? (chat ? await recallFor(stages, chat, settings, room) : []);

  const [memories, render] = await load(stages, user, ids);
  const withBlock = prefacer(packed.messages, settings);
  // Joining the block to the message can cost a token more than the block alone.
  while (withBlock(render(memories)).addedTokens > room) memories.pop();
  const text = render(memories);
  const { messages: ready, addedTokens: tokens } = withBlock(text);
  return {
    ...packed,
    messages: ready,
    tokens: packed.tokens + tokens,
    recalled: { text, tokens, memories: structuredClone(memories) },
    state: { ...packed.state, recalled: { turn, ids: memories.map(({ id }) => id), tokens } },
  };
}
