// The application still holds a forgotten turn, and passes it again. Matched, it is left alone. This covers the rest.
import type { LedgerTurn } from "@agent-memlab/core";
import type { Alignment } from "./align.ts";
import { isSameTurn } from "./match.ts";
import { sameWords, type TurnTree } from "./tree.ts";

/**
 * Makes a function that gives the recorded turns which the turn at a position may be a copy of. It is not stored if
 * any of them was forgotten. Words are said again, and no copy, only where the history has gone past them.
 *   recorded `A a B b`, given `A x B`          B may be the old one
 *   recorded `A a B b`, given `A a B b B`      the second B is new
 */
export function originalsFinder(
  tree: TurnTree,
  { history, path, isOnPath, added }: Alignment,
): (at: number) => LedgerTurn[] {
  const lastKnown = path.findLastIndex((turn) => !added.has(turn));
  const last = path[lastKnown];
  let ancestors: Set<LedgerTurn> | undefined;
  function isBehind(candidate: LedgerTurn, position: number): boolean {
    if (!last) return false;
    ancestors ??= tree.follow(last, "parent");
    if (ancestors.has(candidate) && isOnPath(candidate)) return true;
    const [parent, before, after] = [tree.get(candidate.parent), history[position - 1], history[position + 1]];
    const hasNeighbour =
      (parent && before && sameWords(parent, before)) ||
      (after && tree.childrenOf(candidate).some((child) => sameWords(child, after)));
    if (hasNeighbour) return false;
    // A greeting alone may have been a window, and does not show that the chat was cleared.
    const wasCleared = last.parent !== undefined && tree.placeOf(candidate) < tree.rootPlaceOf(last);
    return ancestors.has(candidate) || wasCleared;
  }

  return (position) => {
    const [said, turn] = [history[position]!, path[position]!];
    if (!added.has(turn)) return [turn];
    const candidates = tree
      .withWords(said)
      .filter((candidate) => !added.has(candidate) && isSameTurn(candidate, said))
      // This one is missing because it was replaced, and nobody asked to have its words forgotten.
      .filter((candidate) => !candidate.replacedBy || candidate.forgotten);
    return position > lastKnown ? candidates.filter((candidate) => !isBehind(candidate, position)) : candidates;
  };
}

/** The turn that stands for this one now. Forgetting it keeps its earlier versions out too. */
export const latestVersion = (tree: TurnTree, turn: LedgerTurn): LedgerTurn =>
  [...tree.follow(turn, "replacedBy")].at(-1)!;
