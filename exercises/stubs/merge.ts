// This merge sorts by score, so one sub-question can crowd out another. Make it interleave:
// the best hit of each list first, in the order of the lists, and then all the rest by score.
//
// Each memory's id comes once, and nothing is cut. If a list's best hit is taken, it leads with its best that is not.
// Among the rest, a memory that several lists hold comes as its hit with the highest score.
// A list may be empty, and need not be sorted. A score may be negative. Leave the lists and their hits as they were.
import type { Hit } from "agent-memlab/retrieve";

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

export default function merge<M extends { id: string }>(lists: readonly (readonly Hit<M>[])[]): Hit<M>[] {
  return lists.flat().sort(byScore);
}
