// Which turns of a history are known already. In the examples, capitals are questions and `A a B b C c` is recorded.
// A turn that is not matched is stored, so doubt here costs at most a second copy.
import type { LedgerTurn } from "@agent-memlab/core";
import type { Settled, TurnSet } from "./settled.ts";
import { differ, type GivenTurn, isReply, sameWords, type TurnTree } from "./tree.ts";

/** For each turn of a history, the recorded turn that it is, if any. */
export type Matches = (LedgerTurn | undefined)[];

export const isSameTurn = (turn: LedgerTurn, said: GivenTurn): boolean =>
  sameWords(turn, said) && !differ(turn.id, said.id);

/** A reply often has one id on the server and another in the client, so the same answer in the same place is enough. */
function nextInRun(tree: TurnTree, turn: LedgerTurn, said: GivenTurn): LedgerTurn | undefined {
  const children = tree.childrenOf(turn);
  const same = children.findLast((child) => isSameTurn(child, said));
  return same ?? (isReply(said) ? children.findLast((child) => sameWords(child, said)) : undefined);
}

/**
 * A run: recorded turns, each the child of the last, that the history repeats from `position` on.
 * `known` is the start of some run from there, which need not be walked again.
 */
function runFrom(
  tree: TurnTree,
  start: LedgerTurn,
  history: readonly GivenTurn[],
  position: number,
  known: readonly LedgerTurn[],
): LedgerTurn[] {
  const walked = start === known[0] ? known : [start];
  const rest: LedgerTurn[] = [];
  for (let next = position + walked.length; next < history.length; next++) {
    const turn = nextInRun(tree, rest.at(-1) ?? walked.at(-1)!, history[next]!);
    if (!turn) break;
    rest.push(turn);
  }
  return walked.concat(rest);
}

/** Of equal runs, one that reaches an end wins, since the chat would carry on from there, and then the latest. */
export function longestRun(
  tree: TurnTree,
  starts: readonly LedgerTurn[],
  history: readonly GivenTurn[],
  position: number,
  known: readonly LedgerTurn[] = [],
): LedgerTurn[] {
  const worth = (run: LedgerTurn[]): number => run.length + (tree.isEnd(run.at(-1)!) ? 0.5 : 0);
  let best: LedgerTurn[] = [];
  for (const start of starts) {
    // Spares a chat of nothing but "yes" and "ok" from being walked once for each of them.
    if (best.length === history.length - position || best.length > tree.turns.length - tree.placeOf(start)) break;
    const run = runFrom(tree, start, history, position, known);
    if (best.length === 0 || worth(run) >= worth(best)) best = run;
  }
  return best;
}

/**
 * A history may skip turns, but never goes back, and there is nothing to skip at the end of a branch.
 *   `A a C c`          B b were cut, and C c are the recorded ones
 *   `B b C c A a`      A a were said again
 */
function canSkipTo(tree: TurnTree, last: LedgerTurn | undefined, next: LedgerTurn): boolean {
  if (!last) return true;
  return (tree.isEnd(last) ? tree.rootPlaceOf(next) : tree.placeOf(next)) > tree.placeOf(last);
}

/** Whether the chat is one question and its replies, so that a history which opens on those words means that question. */
export const isOnlyQuestion = (tree: TurnTree, turn: LedgerTurn): boolean =>
  !isReply(turn) && tree.turns.every((other) => other === turn || isReply(other));

/**
 * One "yes" in common proves little, unless it is just where a match was to be expected.
 *   `c D d`, `A a note c D d`     the window begins on the newest turn
 *   `C x`                         C may have been said again, so it is stored again
 */
function isExpectedAlone(tree: TurnTree, turn: LedgerTurn, history: readonly GivenTurn[], position: number): boolean {
  const isNewest = turn === tree.turns.at(-1);
  if (position === 0) return isNewest || isOnlyQuestion(tree, turn);
  return isNewest && isReply(turn) && position < history.length - 1;
}

/**
 * What comes ahead of a known turn is not new, so there one turn in common is enough.
 *   `A b C c`          A and b were pinned in a window, and are the recorded ones
 */
function matchPinned(
  tree: TurnTree,
  history: readonly GivenTurn[],
  matches: Matches,
  taken: TurnSet,
  from: number,
): void {
  const lastKnown = matches.findLastIndex((turn) => turn !== undefined);
  for (let position = from; position < lastKnown; position++) {
    if (matches[position]) continue;
    const said = history[position]!;
    const turn = tree.withWords(said).find((known) => isSameTurn(known, said) && !taken.has(known));
    matches[position] = turn;
    if (turn) taken.add(turn);
  }
}

/**
 * Reads the history from the start, taking at each point the turn that has its id, or else the longest run.
 * `opening` is the length of the first run. If that is not the one that was `settled`, nothing stays settled.
 */
export function match(
  tree: TurnTree,
  history: readonly GivenTurn[],
  settled: Settled,
): { matches: Matches; opening: number } {
  let taken: TurnSet = new Set();
  let last: LedgerTurn | undefined;

  function runAt(position: number, known: readonly LedgerTurn[] = []): LedgerTurn[] {
    const said = history[position]!;
    const byId = tree.withId(said).findLast((turn) => sameWords(turn, said) && !taken.has(turn));
    if (byId) return runFrom(tree, byId, history, position, known);
    const candidates = tree.withWords(said).filter((turn) => isSameTurn(turn, said) && !taken.has(turn));
    const ahead = candidates.filter((turn) => canSkipTo(tree, last, turn));
    const run = longestRun(tree, ahead, history, position, known);
    if (run.length > 1) return run;
    // Turns may have been recorded out of order, and more than an exchange is not said again by chance.
    const behind = longestRun(tree, candidates, history, position, known);
    if (behind.length > 2 && !behind.some((turn) => taken.has(turn))) return behind;
    return ahead.filter((turn) => isExpectedAlone(tree, turn, history, position)).slice(-1);
  }

  const first = history.length > 0 ? runAt(0, settled.turns) : [];
  const opening = first.length;
  if (first[0] !== settled.turns[0] || opening < settled.length) settled.truncate(0);
  taken = settled.with(first.slice(settled.length));
  last = first.findLast((turn) => !turn.inserted);
  const matches: Matches = first;

  while (matches.length < history.length) {
    const run = matches.length === 0 ? [] : runAt(matches.length);
    if (run.length === 0) matches.push(undefined);
    for (const turn of run) {
      matches.push(turn);
      taken.add(turn);
      if (!turn.inserted) last = turn;
    }
  }
  matchPinned(tree, history, matches, taken, opening);
  return { matches, opening };
}
