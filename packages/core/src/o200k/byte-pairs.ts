import { MinHeap } from "./min-heap.ts";
import { NO_TOKEN, rankOf } from "./vocabulary.ts";

/** A pair waits in the heap as one number: its rank times this, plus where it begins. */
const PLACES = 2 ** 31;

/**
 * Byte-pair encoding, counted. The piece starts as single bytes. Of the neighbours that together are a token, those of
 * the lowest rank are joined, leftmost first, until none is left. The heap keeps a long run from taking quadratic time.
 */
export function countByMerging(vocabulary: string, bytes: Uint8Array, from: number, to: number): number {
  const length = to - from;
  // By where a part begins: where its neighbours do, and the rank of the token that it makes with the next.
  const next = new Array<number>(length);
  const previous = new Array<number>(length);
  const ranks = new Array<number>(length);
  const pairs = new MinHeap();

  function rankPair(at: number): void {
    const second = next[at]!;
    const rank = second < length ? rankOf(vocabulary, bytes, from + at, from + next[second]!) : NO_TOKEN;
    ranks[at] = rank;
    if (rank !== NO_TOKEN) pairs.push(rank * PLACES + at);
  }

  for (let at = length - 1; at >= 0; at--) {
    next[at] = at + 1;
    previous[at] = at - 1;
    rankPair(at);
  }
  let parts = length;
  for (let pair = pairs.pop(); pair !== undefined; pair = pairs.pop()) {
    const rank = Math.floor(pair / PLACES);
    const at = (pair - rank * PLACES) | 0;
    // One of its parts has since been joined to another.
    if (ranks[at] !== rank) continue;
    const second = next[at]!;
    const third = next[second]!;
    ranks[second] = NO_TOKEN;
    next[at] = third;
    if (third < length) previous[third] = at;
    parts--;
    rankPair(at);
    if (at > 0) rankPair(previous[at]!);
  }
  return parts;
}
