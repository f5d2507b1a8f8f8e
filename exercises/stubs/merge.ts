// This merge sorts by score, so one sub-question can crowd out another. Make it interleave:
// the best hit of each list first, in the order of the lists, and then all the rest by score.
//
// Each memory comes once, and nothing is cut. Where two lists share a best hit, the second takes its best unclaimed one.
// A list may be empty, and need not be sorted.
import type { Hit } from "agent-memlab/retrieve";

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

export default function merge<M extends { id: string }>(lists: Hit<M>[][]): Hit<M>[] {
  return lists.flat().sort(byScore);
}
