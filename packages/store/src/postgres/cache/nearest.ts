import { dot, type Entry, type Ref } from "@agent-memlab/core";

type Scored = { ref: Ref; score: number };

const bestOf = (scored: Scored[], limit: number): Scored[] =>
  scored.sort((a, b) => b.score - a.score || a.ref - b.ref).slice(0, limit);

/** Exact, by each memory's nearest passage. Of two that tie, the earlier ref is first, as on the server. */
export function nearest(entries: readonly Entry[], query: Float32Array, limit: number): Ref[] {
  let kept: Scored[] = [];
  let cutoff = Number.NEGATIVE_INFINITY;
  for (const { ref, vectors } of entries) {
    if (vectors.length === 0) continue;
    let score = dot(query, vectors[0]!);
    for (let i = 1; i < vectors.length; i++) score = Math.max(score, dot(query, vectors[i]!));
    if (score < cutoff) continue;
    kept.push({ ref, score });
    if (kept.length <= 2 * limit) continue;
    kept = bestOf(kept, limit);
    cutoff = kept.at(-1)?.score ?? cutoff;
  }
  return bestOf(kept, limit).map(({ ref }) => ref);
}
