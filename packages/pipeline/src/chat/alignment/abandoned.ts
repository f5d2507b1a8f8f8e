import type { LedgerTurn } from "@agent-memlab/core";
import type { Alignment } from "./align.ts";
import { isReply, type TurnTree } from "./tree.ts";

/** The turn with its replies, or nothing if the chat went on from there. */
function lastExchange(tree: TurnTree, turn: LedgerTurn | undefined): LedgerTurn[] {
  const turns = new Set(turn && [turn]);
  for (const step of turns) {
    if (!tree.childrenOf(step).every(isReply)) return [];
    for (const child of tree.childrenOf(step)) turns.add(child);
  }
  return [...turns];
}

/**
 * What the history's last question seems to take the place of. That is too little to erase by, but a model that is
 * asked to try again should not be shown its first try.
 *   recorded `A a B b`, given `A a B`      b
 *   recorded `A a B b`, given `A a C`      B b
 */
export function abandonedBy(tree: TurnTree, { path, isOnPath, replaced }: Alignment): LedgerTurn[] {
  const position = path.findLastIndex((turn) => !isReply(turn));
  if (position < 0) return [...replaced];
  const offPath = (parent: LedgerTurn): LedgerTurn[] => tree.childrenOf(parent).filter((turn) => !isOnPath(turn));
  const answers = offPath(path[position]!).filter(isReply);
  // Chats that share no more than a greeting are different chats.
  const followsExchange = position >= 2 && isReply(path[position - 1]!);
  const question = followsExchange ? offPath(path[position - 1]!).at(-1) : undefined;
  return [...replaced, ...[...answers, question].flatMap((turn) => lastExchange(tree, turn))];
}
