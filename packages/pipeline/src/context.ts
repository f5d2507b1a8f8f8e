import type { Pack, Packed } from "@agent-memlab/assemble";
import { asShown, type Hit, type Layout } from "@agent-memlab/core";
import { lineIdentity } from "@agent-memlab/retrieve";
import { forCaller } from "./also.ts";
import { overlapIn, withoutCovered } from "./facts/overlap.ts";

export type Packing = {
  user: string;
  pack: Pack;
  layout: Layout;
  budget: number;
  timeZone?: string;
  /** The ids of standing instructions, whose own words no fact can stand in for. */
  rules?: ReadonlySet<string>;
};

/** Each one that is reported has to be priced, which means tokenising it. */
const MOST_DROPPED = 20;

/** The kept hits that lack a memory which outdates them. One that was never on offer is with the reader already. */
function lackingSuccessors(hits: readonly Hit[], { kept }: Packed, identify: (hit: Hit) => string): Hit[] {
  const outdated = kept.filter((hit) => hit.outdatedBy);
  if (outdated.length === 0) return [];
  const shown = new Set(kept.map(identify));
  const missing = new Set(hits.filter((hit) => !shown.has(identify(hit))).map(({ memory }) => memory.id));
  return outdated.filter((hit) => hit.outdatedBy!.some((id) => missing.has(id)));
}

/**
 * Packs the hits, and again without any old fact that got in while the new one found no room, and without one side of
 * a learnt fact and its source.
 */
export function packContext(found: readonly Hit[], { user, pack, layout, budget, timeZone, rules }: Packing): Packed {
  const identify = (memory: Hit["memory"]): string => lineIdentity(memory, timeZone);
  const mustStay = ({ memory }: Hit): boolean => Boolean(memory.pinned || rules?.has(memory.id));
  const withheld = new Map<string, Packed["dropped"][number]>();
  const withhold = (hit: Hit, reason: "no-room" | "duplicate"): void =>
    void withheld.set(hit.memory.id, { ...hit, reason, price: layout.price(asShown(hit), []) });

  for (let hits = found; ; ) {
    const offered = withheld.size === 0 ? hits : hits.filter(({ memory }) => !withheld.has(memory.id));
    const packed = pack(offered, { budget, layout, identify, mostDropped: MOST_DROPPED });
    const fresh = packed.kept.filter(({ memory }) => !withheld.has(memory.id));

    const alone = lackingSuccessors(hits, packed, ({ memory }) => identify(memory)).filter(
      (hit) => !hit.memory.pinned && fresh.includes(hit),
    );
    for (const hit of alone) withhold(hit, "no-room");
    if (alone.length > 0) continue;

    const covers = overlapIn(fresh, mustStay);
    if (covers.size > 0) {
      for (const hit of fresh) if (covers.has(hit.memory.id)) withhold(hit, "duplicate");
      hits = withoutCovered(hits, covers);
      continue;
    }

    const kept = packed.kept.map((hit) => forCaller(hit, user));
    const dropped = [...packed.dropped, ...withheld.values()].slice(0, MOST_DROPPED);
    return { text: packed.text, tokens: packed.tokens, kept, dropped: dropped.map((hit) => forCaller(hit, user)) };
  }
}
