// A message's id settles what its words cannot, but only if it names that one message for good. Not every `id` does.
import { longestRun } from "./match.ts";
import type { Settled } from "./settled.ts";
import { type GivenTurn, hasNewWords, type TurnTree } from "./tree.ts";

const withoutId = (said: GivenTurn): GivenTurn => ({ ...said, id: undefined });

/** A placeholder, or the id of the whole chat. */
export function withoutSharedIds(history: readonly GivenTurn[], settled: Settled): readonly GivenTurn[] {
  const rest = history.slice(settled.length);
  const uses = new Map<string | undefined, number>();
  for (const { id } of rest) if (id !== undefined) uses.set(id, (uses.get(id) ?? 0) + 1);
  const isShared = ({ id }: GivenTurn): boolean => (uses.get(id) ?? 0) > 1;
  return rest.some(isShared) ? history.map((said) => (isShared(said) ? withoutId(said) : said)) : history;
}

/** Places in a window that slides: an id has new words, and those words were recorded under another. */
const arePositions = (tree: TurnTree, history: readonly GivenTurn[]): boolean =>
  history.some((said) => hasNewWords(tree, said) && tree.withWords(said).length > 0);

/**
 * Made anew for each request: the history opens with an exchange that is known, but not by its ids. A request may record
 * more than once, so the ids of its own turns may be known.
 */
function areRandom(tree: TurnTree, history: readonly GivenTurn[]): boolean {
  if (history.length <= 2 || history.slice(0, 2).some((said) => tree.withId(said).length > 0)) return false;
  const words = history.map(withoutId);
  return longestRun(tree, tree.withWords(words[0]!), words, 0).length > 1;
}

export function withTrustedIds(tree: TurnTree, history: readonly GivenTurn[], settled: Settled): readonly GivenTurn[] {
  const rest = history.slice(settled.length);
  const hasIds = settled.hasIds || rest.some(({ id }) => id !== undefined);
  return hasIds && (arePositions(tree, rest) || areRandom(tree, history)) ? history.map(withoutId) : history;
}
