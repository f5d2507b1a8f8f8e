import { supports } from "@agent-memlab/core";
import { rankProfile } from "@agent-memlab/retrieve";
import type * as z from "zod";
import { packContext } from "./context.ts";
import { classifiersFor } from "./embed-examples.ts";
import { readLearnt } from "./facts/outdated.ts";
import { withKeywordFallback } from "./keyword-fallback.ts";
import type { profileOptions } from "./options.ts";
import { pinsIn, withPins } from "./pins.ts";
import { sharedLayout } from "./shared-layout.ts";
import { inStoredOrder } from "./stored-order.ts";
import type { Context } from "./types.ts";
import type { Wiring } from "./wiring.ts";

export async function profile(wiring: Wiring, request: z.output<typeof profileOptions>): Promise<Context> {
  const { store, embedder, pack, tokenizer } = wiring;
  const { user, budget, asOf, now = asOf ?? Date.now(), timeZone, filter, keywordFallback, signal } = request;
  const { watch, layout } = inStoredOrder(wiring.layout ?? sharedLayout(tokenizer, now, timeZone));

  signal?.throwIfAborted();
  const speakers = await store.speakers(user);
  const [vectorModel, failure] = embedder ? await withKeywordFallback(keywordFallback, classifiersFor(embedder)) : [];
  signal?.throwIfAborted();

  const scope = { ...filter, user, asOf: asOf ?? Number.POSITIVE_INFINITY };
  const learnt = supports(store, "facts") ? await readLearnt(store, scope) : undefined;
  const hits = await store.read({ ...scope, embedder: embedder?.id }, async (corpus) => {
    const lines = await rankProfile(watch(corpus), { now, timeZone, speakers, vectorModel, budget, learnt });
    const unpinned = lines.filter(({ memory }) => !memory.pinned);
    return withPins(unpinned, (await pinsIn(watch(corpus))).pins, "profile");
  });
  // The ranking has left out every sentence that a fact can stand in for.
  const rules = new Set(hits.filter(({ memory }) => !memory.sources).map(({ memory }) => memory.id));
  const packed = packContext(hits, { user, pack, layout, budget, timeZone, rules });
  wiring.trace.count({ kept: packed.kept.length, tokens: packed.tokens, budget });
  return { ...packed, queries: [], ...failure };
}
