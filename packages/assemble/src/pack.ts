import { asShown, type Hit, type Item, type Layout, MemlabError, type Memory } from "@agent-memlab/core";
import { bareLayout } from "./bare-layout.ts";
import { inTurn, type QueueOptions } from "./queue.ts";

/** `too-large` would not fit even alone. `no-room` lost to better hits. `duplicate` is in the context already. */
export type DropReason = "too-large" | "no-room" | "duplicate";

export type Dropped<M = Memory> = Hit<M> & {
  reason: DropReason;
  /** The tokens that it would have added when its turn came. */
  price: number;
};

export type Packed<M = Memory> = {
  /** What goes into the prompt. Empty when nothing is kept. */
  text: string;
  /** Of that exact text. Never more than the budget. */
  tokens: number;
  /** In the order in which they were taken, which the layout may change for reading. */
  kept: Hit<M>[];
  dropped: Dropped<M>[];
};

export type PackOptions<M = Memory> = QueueOptions<M> & {
  budget: number;
  /** By default one text per line, counted in o200k. */
  layout?: Layout<M>;
  /** Of the memories that share an identity, only the first to fit is kept. By default the id. */
  identify?: (memory: M) => string;
  /** How many dropped hits to report. By default all, though each has to be priced. It changes nothing that is kept. */
  mostDropped?: number;
};

export type Pack = (hits: readonly Hit[], options: PackOptions) => Packed;

/** Keeps what each hit offers, its memory or an excerpt, whole if it fits, and otherwise skips it and goes on. */
export function pack<M extends Item>(hits: readonly Hit<M>[], options: PackOptions<M>): Packed<M> {
  const { budget, layout = bareLayout, identify = (memory) => memory.id, mostDropped = Infinity } = options;
  if (!Number.isInteger(budget) || budget < 0) {
    throw new MemlabError("INVALID_INPUT", "budget must be a whole number of tokens, 0 or more.", { field: "budget" });
  }

  const kept: Hit<M>[] = [];
  const dropped: Dropped<M>[] = [];
  const shown: M[] = [];
  const identities = new Set<string>();
  // V8 is many times slower to add a field to a copy that was made by spreading.
  const drop = (hit: Hit<M>, reason: DropReason, price: number): number =>
    dropped.push(Object.assign({}, hit, { reason, price }));
  const whyNot = (memory: M): DropReason => (layout.price(memory, NOTHING) > budget ? "too-large" : "no-room");

  let room = budget;
  for (const hit of inTurn(hits, options)) {
    const offer = asShown(hit);
    if (dropped.length >= mostDropped && layout.surelyExceeds?.(offer, room)) continue;
    const price = layout.price(offer, shown);
    if (price > room) drop(hit, whyNot(offer), price);
    else if (identities.has(identify(hit.memory))) drop(hit, "duplicate", price);
    else {
      kept.push(withoutVerdict(hit));
      shown.push(offer);
      identities.add(identify(hit.memory));
      room -= price;
    }
  }

  const { count, text, tokens } = longestFit(shown, layout, budget);
  for (const hit of kept.splice(count)) {
    const offer = asShown(hit);
    const reason = layout.render([offer]).tokens > budget ? "too-large" : "no-room";
    drop(hit, reason, layout.price(offer, shown.slice(0, count)));
  }
  return { text, tokens, kept, dropped: dropped.slice(0, mostDropped) };
}

const NOTHING: readonly never[] = [];

/** A hit that an earlier packing dropped still says why. */
function withoutVerdict<M>(hit: Hit<M>): Hit<M> {
  if (!("reason" in hit && "price" in hit)) return hit;
  const { reason, price, ...rest } = hit;
  return rest;
}

type Fit = { count: number; text: string; tokens: number };

/** Prices are only a forecast: some tokenizers count joined lines differently. The rendered text has the last word. */
function longestFit<M>(memories: readonly M[], layout: Layout<M>, budget: number): Fit {
  let best: Fit = { count: 0, text: "", tokens: 0 };
  let tooMany = memories.length + 1;
  // All of them nearly always fit, so the bisection starts there.
  for (let count = memories.length; count > best.count; count = (best.count + tooMany) >> 1) {
    const { text, tokens } = layout.render(memories.slice(0, count));
    if (tokens <= budget) best = { count, text, tokens };
    else tooMany = count;
  }
  return best;
}
