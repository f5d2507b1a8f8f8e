import type { Pack, Packed } from "@agent-memlab/assemble";
import { asShown, type Hit, type Layout } from "@agent-memlab/core";
import { lineIdentity } from "@agent-memlab/retrieve";

export type Packing = { pack: Pack; layout: Layout; budget: number; timeZone?: string };

/** Each one that is reported has to be priced, which means tokenising it. */
const MOST_DROPPED = 20;

/** The store's cached memories must not be open to the caller's changes. */
function detach<H extends Hit>(hit: H): H {
  const memory = { ...hit.memory };
  if (memory.metadata) memory.metadata = structuredClone(memory.metadata);
  return { ...hit, memory };
}

/** The kept hits that lack a memory which outdates them. One that was never on offer is with the reader already. */
function stranded(hits: readonly Hit[], { kept }: Packed, identify: (hit: Hit) => string): Hit[] {
  const outdated = kept.filter((hit) => hit.outdatedBy);
  if (outdated.length === 0) return [];
  const shown = new Set(kept.map(identify));
  const missing = new Set(hits.filter((hit) => !shown.has(identify(hit))).map(({ memory }) => memory.id));
  return outdated.filter((hit) => hit.outdatedBy!.some((id) => missing.has(id)));
}

/** Packs the hits, and again without any old fact that got in while the new one found no room. */
export function packContext(hits: readonly Hit[], { pack, layout, budget, timeZone }: Packing): Packed {
  const identify = (memory: Hit["memory"]): string => lineIdentity(memory, timeZone);
  const withheld = new Map<string, Hit>();
  for (;;) {
    const offered = withheld.size === 0 ? hits : hits.filter(({ memory }) => !withheld.has(memory.id));
    const packed = pack(offered, { budget, layout, identify, mostDropped: MOST_DROPPED });
    const alone = stranded(hits, packed, ({ memory }) => identify(memory)).filter(
      ({ memory }) => !memory.pinned && !withheld.has(memory.id),
    );
    for (const hit of alone) withheld.set(hit.memory.id, hit);
    if (alone.length > 0) continue;

    const unpaired = Array.from(withheld.values(), (hit) => ({
      ...hit,
      reason: "no-room" as const,
      price: layout.price(asShown(hit), []),
    }));
    const dropped = [...packed.dropped, ...unpaired].slice(0, MOST_DROPPED);
    return { text: packed.text, tokens: packed.tokens, kept: packed.kept.map(detach), dropped: dropped.map(detach) };
  }
}
