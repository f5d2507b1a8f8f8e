import { dot, type Embedder, embedChecked, isReadable, validate } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { isReasoning, visibleText } from "../entries.ts";
import { runsOf } from "../lists.ts";
import { strategySchema } from "../options.ts";
import type { Step } from "../steps.ts";
import { mayCorrect } from "./corrections.ts";
import type { Strategy } from "./strategy.ts";
import { recency } from "./unbroken-run.ts";

export type DedupOptions<M> = {
  /** The cosine from which two messages are near-duplicates. 0.95 by default. */
  threshold?: number;
  /** Fits what is left to the budget. `recency()` by default. */
  fallback?: Strategy<M>;
};

/** How many turns back a first copy is looked for, which keeps the cost linear. */
const LOOKBACK = 500;
/** Vectors are single precision, so a text's cosine with itself can fall just short of 1. */
const ROUNDING = 1e-6;
/** Small embedders read little more than this, so longer texts are repeats only when they are the same. */
const LONGEST_COMPARED = 2000;

const embedderSchema = z.custom<Embedder>(
  (embedder) => typeof (embedder as Embedder | undefined)?.embed === "function",
  "must be an object with an id and an embed(texts, kind) method",
);
const dedupOptions = z.strictObject({
  threshold: z.number().min(0).max(1, "must be at most 1").default(0.95),
  fallback: strategySchema.optional(),
});

/** A tool may answer differently each time and a picture cannot be compared, so only words can be a repeat. */
const isOnlyWords = (step: Step): boolean =>
  step.entries.every(({ parts }) => parts.every((part) => part.kind === "text" || isReasoning(part)));

const textOf = (step: Step): string => step.entries.map(visibleText).join("\n");

/** The positions of the turns that say again, message for message, what an earlier turn said. */
function repeatsAmong(turns: readonly string[][], isNear: (a: string, b: string) => boolean): Set<number> {
  const repeats = new Set<number>();
  for (const [position, texts] of turns.entries()) {
    // The latest match decides: "Pay 50" after "Pay 50" and "Pay 500" corrects the second.
    const asked = turns.slice(Math.max(0, position - LOOKBACK), position).findLast(([it]) => isNear(texts[0]!, it!));
    const saysTheSame = (text: string, i: number): boolean =>
      asked?.[i] !== undefined && isNear(text, asked[i]) && !mayCorrect(text, asked[i]);
    if (texts.every(saysTheSame)) repeats.add(position);
  }
  return repeats;
}

/** Drops turns that repeat an earlier one, and hands the rest to another strategy. */
export function semanticDedup<M = unknown>(embedder: Embedder, options: DedupOptions<M> = {}): Strategy<M> {
  validate(embedderSchema, embedder, "embedder");
  const { threshold, fallback = recency() } = validate(dedupOptions, options, "options");
  const known = new LRUCache<string, Float32Array>({ max: 10_000 });

  async function nearnessAmong(texts: readonly string[]): Promise<(a: string, b: string) => boolean> {
    const comparable = texts.filter(
      (text) => text.trim() !== "" && text.length <= LONGEST_COMPARED && isReadable(text, embedder.languages),
    );
    const vectors = new Map(comparable.map((text) => [text, known.get(text)]));
    const missing = [...vectors.keys()].filter((text) => !vectors.get(text));
    for (const [i, vector] of (await embedChecked(embedder, missing, "document")).entries()) {
      vectors.set(missing[i]!, vector);
      known.set(missing[i]!, vector);
    }
    return (a, b) =>
      a === b || (vectors.has(a) && vectors.has(b) && dot(vectors.get(a)!, vectors.get(b)!) >= threshold - ROUNDING);
  }

  return {
    async choose(request) {
      const spoken = request.steps.filter((step) => step.role !== "system" && step.turn >= 0);
      const turns = runsOf(spoken, (step) => step.turn).filter((turn) => turn.every(isOnlyWords));
      const texts = turns.map((turn) => turn.map(textOf));
      const repeats = repeatsAmong(texts, await nearnessAmong(texts.flat()));
      const going = new Set(turns.filter((turn, i) => repeats.has(i) && !turn.some((step) => step.pinned)).flat());

      const choice = await fallback.choose({ ...request, steps: request.steps.filter((step) => !going.has(step)) });
      for (const step of going) choice.evicted.set(step, "duplicate");
      return choice;
    },
  };
}
