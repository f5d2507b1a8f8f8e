import { digest, localDate, withoutRecalledBlock, withStoredNames } from "@agent-memlab/core";
import { draftFromChunks, finishRequest, lastHuman, priceOfPreface } from "@agent-memlab/history";
import { usersOf } from "../also.ts";
import { sharedLayout } from "../shared-layout.ts";
import { validateInZone } from "../time-zone.ts";
import type { Wiring } from "../wiring.ts";
import { load, recallFor } from "./block.ts";
import { readHistory } from "./history.ts";
import { type PrepareSettings, prepareOptions } from "./options.ts";
import { quotesIn, toState } from "./quotes.ts";
import type { PreparedTurn, PrepareOptions } from "./types.ts";

const MOST_RECALLED_BY_DEFAULT = 2000;

/** The recent window, with what its last question needs from everything older, under one budget. */
export async function prepare<M extends object>(
  wiring: Wiring,
  messages: readonly M[],
  options: PrepareOptions<M>,
): Promise<PreparedTurn<M>> {
  const given = validateInZone(prepareOptions, options, wiring.timeZone);
  const { user, budget, reserve, state, timeZone, now = Date.now(), tokenizer = wiring.tokenizer } = given;
  const { recallBudget = Math.min(MOST_RECALLED_BY_DEFAULT, Math.floor(Math.max(0, budget - reserve) / 4)) } = given;
  const settings: PrepareSettings = { ...given, now, tokenizer, pin: [...given.pin, "last_user"] };
  given.signal?.throwIfAborted();

  const history = readHistory(wiring, messages, given);
  const question = lastHuman(messages, history.chunks, given.format);
  const turn = digest(JSON.stringify([user, given.session, question, ...(given.also ?? [])]));
  const sameTurn = state?.recalled?.turn === turn ? state.recalled : undefined;
  // A turn keeps its day past midnight, so that its block reads the same at every step.
  const today = sameTurn ? sameTurn.today : localDate(now, timeZone);
  // Always the default layout, because that is the block which `record` and `import` know to leave out.
  const stages = { ...wiring, layout: sharedLayout(tokenizer, today, timeZone) };
  const draft = await draftFromChunks(messages, history.chunks, settings, sameTurn?.tokens ?? recallBudget);
  wiring.trace.endStep("window");

  const room = Math.min(recallBudget, budget - reserve - draft.tokens);
  const wantsBlock = question !== undefined && room > 0 && withoutRecalledBlock(question.text) === question.text;
  const window = draft.window.map(({ message }) => message);
  const { quotes, ...failure } =
    wantsBlock && !sameTurn
      ? await recallFor(stages, { turns: history.turns(), window, question }, settings, room)
      : { quotes: quotesIn(sameTurn) };

  const [memories, render] = await load(stages, usersOf(given), quotes);
  while (memories.length > 0 && priceOfPreface(draft, render(memories)) > room) memories.pop();
  const text = render(memories);
  const tokens = priceOfPreface(draft, text);
  const packed = finishRequest<M>(draft, text);
  wiring.trace.endStep("pack");
  wiring.trace.count({
    messages: packed.messages.length,
    kept: memories.length,
    recalledTokens: tokens,
    tokens: packed.tokens,
    budget,
  });
  return {
    ...packed,
    ...failure,
    recalled: { text, tokens, memories: structuredClone(memories.map(withStoredNames)) },
    state: { ...packed.state, recalled: { turn, ...toState(quotes, memories), tokens, ...(today && { today }) } },
  };
}
