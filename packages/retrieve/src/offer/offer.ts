import { byScore, type Hit } from "@agent-memlab/core";
import type { RankOptions } from "../rank.ts";
import { adjust } from "../ranking/adjust.ts";
import type { Assessed } from "../ranking/assess.ts";
import { excerptOf, joined } from "./excerpt.ts";
import { chooseLengths, type Length } from "./lengths.ts";
import { demoteRepeats } from "./repeats.ts";

/** Enough to break a tie. */
const JUST_AHEAD = 1e-3;
const BEST = 3;

function priced({ memory, query, score, signals, outdatedBy }: Assessed, { tokens, worth, sentences }: Length): Hit {
  const hit: Hit = { memory, query, score };
  if (signals) hit.signals = signals;
  if (outdatedBy) hit.outdatedBy = outdatedBy;
  const excerpt = sentences && excerptOf(memory.text, sentences);
  if (excerpt) {
    hit.excerpt = excerpt;
    adjust(hit, "excerpt", Math.log(Math.max(worth, Number.EPSILON)));
  }
  adjust(hit, "cost", -Math.log(tokens));
  return hit;
}

/** Whatever outdates a hit goes ahead of it. */
function promoteSuccessors(hits: readonly Hit[]): void {
  const outdated = hits.filter((hit) => hit.outdatedBy);
  const byId = new Map(outdated.length > 0 ? hits.map((hit) => [hit.memory.id, hit]) : []);
  function promote({ outdatedBy = [], score }: Hit): void {
    for (const newer of outdatedBy.flatMap((id) => byId.get(id) ?? []).filter((it) => it.score <= score)) {
      adjust(newer, "outdates", score + JUST_AHEAD - newer.score);
      promote(newer);
    }
  }
  outdated.forEach(promote);
}

/** A memory is packed once. Where it is among the best for several sub-questions, its excerpt has to answer them all. */
function joinExcerpts(lists: readonly Hit[][]): Hit[][] {
  const best = lists.flatMap((hits) => hits.slice(0, BEST));
  return lists.map((hits) =>
    hits.map((hit) => {
      const others = hit.excerpt ? best.filter((other) => other !== hit && other.memory.id === hit.memory.id) : [];
      return others.length > 0 ? joined([hit, ...others]) : hit;
    }),
  );
}

/** The steps that need no store: demote repeats, cut long memories to excerpts, and divide each chance by its cost. */
export function offer(lists: readonly Assessed[][], options: RankOptions): Hit[][] {
  const offered = lists.map((list) => {
    const assessed = demoteRepeats(list);
    const lengths = chooseLengths(assessed, options.budget / lists.length, options);
    const hits = assessed.map((hit, n) => priced(hit, lengths[n]!));
    promoteSuccessors(hits);
    return hits.sort(byScore);
  });
  return lists.length > 1 ? joinExcerpts(offered) : offered;
}
