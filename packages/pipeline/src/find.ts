import { embedChecked, type Memory } from "@agent-memlab/core";
import { findSubject, type Subject, wordingsOf } from "@agent-memlab/retrieve";
import type * as z from "zod";
import { classifiersFor } from "./embed-examples.ts";
import type { findOptions } from "./options.ts";
import type { Wiring } from "./wiring.ts";

async function embedSubject({ embedder }: Wiring, text: string): Promise<Omit<Subject, "text">> {
  if (!embedder) return {};
  const vectors = await embedChecked(embedder, wordingsOf(text), "query");
  return { vectors, vectorModel: await classifiersFor(embedder, vectors[0]) };
}

export async function find(wiring: Wiring, text: string, options: z.output<typeof findOptions>): Promise<Memory[]> {
  const { store, embedder, trace } = wiring;
  const { user, filter, signal } = options;
  signal?.throwIfAborted();
  // It never falls back to keywords, because part of a subject would then pass for all of it.
  const embedding = await embedSubject(wiring, text);
  trace.endStep("embed");
  signal?.throwIfAborted();

  // With no `asOf`, because a superseded value is still there to be forgotten.
  const scope = { ...filter, user, embedder: embedder?.id };
  const found = await store.read(scope, (corpus) => findSubject(corpus, { text, ...embedding }));
  trace.endStep("search");
  trace.count({ memories: found.length });
  return structuredClone(found);
}
