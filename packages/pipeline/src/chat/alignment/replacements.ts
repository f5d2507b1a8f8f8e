// The only two ways in which a history shows that a turn was replaced. Each removes one turn, for one that is new.
// Anything else that a history lacks may have been cut from it, or may live on in another tab.
import type { LedgerTurn } from "@agent-memlab/core";
import { isOnlyQuestion, type Matches } from "./match.ts";
import { differ, type GivenTurn, isReply, sameWords, type TurnTree } from "./tree.ts";

/** A history whose known turns have been found in a tree. */
export type MatchedHistory = {
  tree: TurnTree;
  /** With every id that no two of its messages share. */
  history: readonly GivenTurn[];
  matches: Matches;
  /** The position of the last turn that was matched, or -1. */
  lastKnown: number;
  /** This many of the first matches are known to be each the child of the last. */
  chained: number;
};

const onlyOne = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

/**
 * An edit: the message has a known id and new words. `previous` is the turn before it in the history.
 *   recorded `1:A 2:a 3:B 4:b`, given `1:A 2:a 3:C`      C replaces B
 */
export function editedTurn(tree: TurnTree, said: GivenTurn, previous: LedgerTurn | undefined): LedgerTurn | undefined {
  const old = onlyOne(tree.withId(said).filter((turn) => !turn.replacedBy));
  if (!old || old.permanent || isReply(old) !== isReply(said)) return undefined;
  // An id that every reply has, or a count that began again in a cleared chat, turns up in the wrong place.
  const isInPlace = old.parent === previous?.key || (!previous && !isReply(old));
  return isInPlace ? old : undefined;
}

/**
 * Whether the history leaves no doubt about which recorded turn is at `position`.
 *   recorded `A ok yes ok`, given `yes no`           the person may have said "yes" again
 *   recorded `note yes ok` late in a chat, given `note yes no`    likewise
 *   recorded `yes ok yes ok`, given `yes ok yes no`  this may be a window that has moved on by one exchange
 */
export function isCertain({ tree, history, matches, chained }: MatchedHistory, position: number): boolean {
  const turn = matches[position]!;
  const { id } = history[position]!;
  if (id !== undefined && turn.id !== undefined) return id === turn.id;
  let start = position;
  while (start >= chained && matches[start - 1] && matches[start]!.parent === matches[start - 1]!.key) start--;
  if (start < chained) start = 0;
  if (start === position) return position === 0 && isOnlyQuestion(tree, turn);
  const holdsEarlierExchange = position - start >= 2;
  if (!holdsEarlierExchange && (start > 0 || matches[start] !== tree.turns[0])) return false;

  const [first, second] = [history[start]!, history[start + 1]!];
  const fitsToo = (other: LedgerTurn): boolean =>
    tree.isEnd(other) || tree.childrenOf(other).some((child) => sameWords(child, second));
  return !tree.withWords(first).some((other) => other !== matches[start] && fitsToo(other));
}

/** For a new reply after the last known turn: the known turn just before it, if there is one. */
export const questionAnsweredAt = (
  { history, matches, lastKnown }: MatchedHistory,
  position: number,
): LedgerTurn | undefined => (isReply(history[position]!) && position > lastKnown ? matches[position - 1] : undefined);

/**
 * A regeneration: the history ends on a new answer to a known question, and nothing was ever said after the old one.
 *   recorded `A a B b`, given `A a B c`          c replaces b
 *   recorded `A a B b`, given `A x`              a stays, because B followed it
 */
export function regeneratedAt(matched: MatchedHistory, position: number): LedgerTurn | undefined {
  const question = questionAnsweredAt(matched, position);
  if (!question || !isCertain(matched, position - 1)) return undefined;
  const { tree, history } = matched;
  const fresh = history.slice(position);
  const isOneAnswer = fresh.every(isReply) && fresh.slice(0, -1).every(({ callsTools }) => callsTools);
  if (!isOneAnswer) return undefined;
  const isOldAnswer = (turn: LedgerTurn): boolean =>
    isReply(turn) && tree.isEnd(turn) && !turn.replacedBy && !turn.permanent && !differ(turn.name, fresh[0]!.name);
  return onlyOne(tree.childrenOf(question).filter(isOldAnswer));
}
