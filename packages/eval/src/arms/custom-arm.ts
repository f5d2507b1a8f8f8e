import { type Embedder, MemlabError, type Memory, validate } from "@agent-memlab/core";
import * as z from "zod";
import type { Arm } from "./arm.ts";
import { pipelineArm, type Replacements } from "./pipeline-arm.ts";
import { type Ranking, rankingArm } from "./ranking-arm.ts";

/** Orders one conversation's memories for a question. `embedder` is the run's own, cached, when it has one. */
export type Ranker = (
  question: string,
  memories: Memory[],
  context: { now: string; embedder?: Embedder },
) => Ranking | Promise<Ranking>;

type IndexedSearch = (question: string, context: { now: string }) => Ranking | Promise<Ranking>;

/** A ranker with work to do before the first question. That work is done once for each conversation, and not timed. */
export type Indexer = {
  index(memories: Memory[], context: { embedder?: Embedder }): IndexedSearch | Promise<IndexedSearch>;
};

/** A caller's own arm, which runs beside the built-in ones. None of them is shown the evidence. */
export type CustomArm = Ranker | Indexer | Replacements;

// Only the names are checked here, so that a slip is refused before any embedding. `openMemory` checks the values.
const any = z.unknown().optional();
const replacementsSchema = z
  .strictObject({ decompose: any, rank: any, rerank: any, merge: any, pack: any, layout: any, embedder: any })
  .refine((given) => Object.keys(given).length > 0, "replaces no stage. Give a ranking function or at least one stage");

/** `cache` wraps an embedder that the arm brings. */
export function armFor(name: string, custom: CustomArm, cache: (embedder: Embedder) => Embedder): Arm {
  if (typeof custom === "function") {
    return rankingArm(
      name,
      async (memories, embedder) =>
        ({ text, now }) =>
          custom(text, memories, { now, embedder }),
    );
  }
  const field = `arms[${JSON.stringify(name)}]`;
  if (typeof custom !== "object" || custom === null) {
    throw new MemlabError("INVALID_INPUT", `${field} must be a ranking function or an object of stages.`, { field });
  }
  if ("index" in custom) {
    return rankingArm(name, async (memories, embedder) => {
      const search = await custom.index(memories, { embedder });
      return ({ text, now }) => search(text, { now });
    });
  }
  validate(replacementsSchema, custom, field);
  return pipelineArm(name, { ...custom, embedder: custom.embedder && cache(custom.embedder) });
}
