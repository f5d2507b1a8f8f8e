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

type Search = (question: string, context: { now: string }) => Ranking | Promise<Ranking>;

/** A ranker with work to do before the first question. That work is done once for each conversation, and not timed. */
export type Indexer = { index(memories: Memory[], context: { embedder?: Embedder }): Search | Promise<Search> };

/** What a caller puts up against the built-in arms. None of them is shown the evidence. */
export type Contender = Ranker | Indexer | Replacements;

// Only the names are checked here, so that a slip is refused before any embedding. `openMemory` checks the values.
const any = z.unknown().optional();
const replacementsSchema = z
  .strictObject({ decompose: any, rank: any, rerank: any, merge: any, pack: any, layout: any, embedder: any })
  .refine((given) => Object.keys(given).length > 0, "replaces no stage. Give a ranking function or at least one stage");

/** `cache` wraps an embedder that the contender brings. */
export function armFor(name: string, contender: Contender, cache: (embedder: Embedder) => Embedder): Arm {
  if (typeof contender === "function") {
    return rankingArm(
      name,
      async (memories, embedder) =>
        ({ text, now }) =>
          contender(text, memories, { now, embedder }),
    );
  }
  const field = `arms[${JSON.stringify(name)}]`;
  if (typeof contender !== "object" || contender === null) {
    throw new MemlabError("INVALID_INPUT", `${field} must be a ranking function or an object of stages.`, { field });
  }
  if ("index" in contender) {
    return rankingArm(name, async (memories, embedder) => {
      const search = await contender.index(memories, { embedder });
      return ({ text, now }) => search(text, { now });
    });
  }
  validate(replacementsSchema, contender, field);
  return pipelineArm(name, { ...contender, embedder: contender.embedder && cache(contender.embedder) });
}
