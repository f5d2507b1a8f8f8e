// The only two ways in which a history shows that a turn was replaced. Each removes one turn, for one that is new.
// Anything else that a history lacks may have been cut from it, or may live on in another tab.
import type { LedgerTurn } from "@agent-memlab/core";
import { isOnlyQuestion, type Matches } from "./match.ts";
import { differ, isReply, type Said, sameWords, type TurnTree } from "./tree.ts";

const onlyOne = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

/**
 * An edit: the message has a known id and new words. `previous` is the turn before it in the history.
 *   recorded `1:A 2:a 3:B 4:b`, given `1:A 2:a 3:C`      C replaces B
 */
export function editedTurn(tree: TurnTree, said: Said, previous: LedgerTurn | undefined): LedgerTurn | undefined {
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
 * The first `chained` matches are known to be each the child of the last.
 */
export function isCertain(
  tree: TurnTree,
  history: readonly Said[],
  matches: Matches,
  position: number,
  chained: number,
): boolean {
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

/**
 * A regeneration: the history ends on a new answer to `question`, and nothing was ever said after the old one.
 *   recorded `A a B b`, given `A a B c`          c replaces b
 *   recorded `A a B b`, given `A x`              a stays, because B followed it
 */
export function regeneratedTurn(tree: TurnTree, question: LedgerTurn, fresh: readonly Said[]): LedgerTurn | undefined {
  const isOneAnswer = fresh.every(isReply) && fresh.slice(0, -1).every(({ callsTools }) => callsTools);
  if (!isOneAnswer) return undefined;
  const isOldAnswer = (turn: LedgerTurn): boolean =>
    isReply(turn) && tree.isEnd(turn) && !turn.replacedBy && !turn.permanent && !differ(turn.name, fresh[0]!.name);
  return onlyOne(tree.childrenOf(question).filter(isOldAnswer));
}
