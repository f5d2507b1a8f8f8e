// A permanent turn is one that no later history can replace. These are the cases in which a turn may not be what it
// seems: the only answer to its question, with nothing said after it. In the examples, capitals are questions.
import type { LedgerTurn } from "@agent-memlab/core";
import { isCertain, type MatchedHistory, questionAnsweredAt } from "./replacements.ts";
import { isReply } from "./tree.ts";

/**
 * A window may drop a tool step, and the answer after it would then look like a second try.
 *   recorded `A t`, where t calls a tool, given `A a`      t stays
 */
const callsTools = ({ history }: MatchedHistory, position: number): boolean => history[position]!.callsTools === true;

/**
 * The reply may belong to another question with the same words.
 *   recorded `Y k Y k`, given `Y k Y n`      n may answer a third Y
 */
const answersUncertainQuestion = (matched: MatchedHistory, position: number): boolean =>
  questionAnsweredAt(matched, position) !== undefined && !isCertain(matched, position - 1);

/**
 * The reply's question is new, and was put under a turn that may only look like the one before it.
 *   recorded `A a B b`, given `b C c`      C c may follow another b
 */
function followsUncertainTurn(matched: MatchedHistory, position: number): boolean {
  const { history, lastKnown } = matched;
  return isReply(history[position]!) && lastKnown >= 0 && position === lastKnown + 2 && !isCertain(matched, lastKnown);
}

/**
 * The chat went on from the turn, though the tree holds what came next elsewhere.
 *   recorded `A a` and later `B b` alone, given `A a B b`      a was not the last word
 */
const wasContinuedElsewhere = ({ tree, matches }: MatchedHistory, position: number, turn: LedgerTurn): boolean =>
  matches[position + 1] !== undefined && tree.isEnd(turn);

/**
 * One known exchange alone reads as a retry, but may have been said again.
 *   recorded `A a B b`, given `B b`      b may stand for two replies
 */
const mayBeRepeated = (matched: MatchedHistory, position: number): boolean =>
  position === 1 && matched.history.length === 2 && !isCertain(matched, 0);

/** Ask it before the turn at this position is added to the tree. */
export const isPermanentWhenAdded = (matched: MatchedHistory, position: number): boolean =>
  callsTools(matched, position) ||
  answersUncertainQuestion(matched, position) ||
  followsUncertainTurn(matched, position);

/** For `turn`, new or not, once it is in the tree. `hasGrown` says that this history has added a turn. */
export const isPermanentOnPath = (
  matched: MatchedHistory,
  position: number,
  turn: LedgerTurn,
  hasGrown: boolean,
): boolean =>
  callsTools(matched, position) ||
  wasContinuedElsewhere(matched, position, turn) ||
  (!hasGrown && mayBeRepeated(matched, position));
