// A message's id settles what its words cannot, but only if it names that one message for good. Not every `id` does.
import { longestRun } from "./match.ts";
import { type Said, sameWords, type TurnTree } from "./tree.ts";

const withoutId = (said: Said): Said => ({ ...said, id: undefined });

/** A placeholder, or the id of the whole chat. */
export function withoutSharedIds(history: readonly Said[]): Said[] {
  const uses = new Map<string | undefined, number>();
  for (const { id } of history) uses.set(id, (uses.get(id) ?? 0) + 1);
  return history.map((said) => (uses.get(said.id) === 1 ? said : withoutId(said)));
}

/** Places in a window that slides: an id has new words, and those words were recorded under another. */
function arePositions(tree: TurnTree, history: readonly Said[]): boolean {
  const hasNewWords = (said: Said): boolean =>
    tree.withId(said).length > 0 && !tree.withId(said).some((turn) => sameWords(turn, said));
  return history.some((said) => hasNewWords(said) && tree.withWords(said).length > 0);
}

/**
 * Made anew for each request: the history opens with an exchange that is known, but not by its ids. A request may record
 * more than once, so the ids of its own turns may be known.
 */
function areRandom(tree: TurnTree, history: readonly Said[]): boolean {
  if (history.length <= 2 || history.slice(0, 2).some((said) => tree.withId(said).length > 0)) return false;
  const words = history.map(withoutId);
  return longestRun(tree, tree.withWords(words[0]!), words, 0).length > 1;
}

export function withTrustedIds(tree: TurnTree, history: readonly Said[]): readonly Said[] {
  const hasIds = history.some(({ id }) => id !== undefined);
  return hasIds && (arePositions(tree, history) || areRandom(tree, history)) ? history.map(withoutId) : history;
}
