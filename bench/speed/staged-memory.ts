import type { Corpus } from "@agent-memlab/core";
import { type Memlab, type Memory, openMemory, type Store } from "agent-memlab";
import { pack } from "agent-memlab/assemble";
import { decompose, interleave, rank } from "agent-memlab/retrieve";
import { model } from "./data/vectors.ts";
import { Stopwatch } from "./timing.ts";

/** In milliseconds, by the name of the stage. */
export type Stages = Record<string, number>;

/** The default stages, each timed through the seam by which anyone could replace it. */
export async function openStaged(store: Store): Promise<{ memory: Memlab; stagesOf(whole: number): Stages }> {
  const watches = {
    decompose: new Stopwatch(),
    embed: new Stopwatch(),
    search: new Stopwatch(),
    load: new Stopwatch(),
    score: new Stopwatch(),
    merge: new Stopwatch(),
    pack: new Stopwatch(),
  };
  const watched = (corpus: Corpus): Corpus => ({
    search: watches.search.wrap((search) => corpus.search(search)),
    around: watches.load.wrap((refs, radius) => corpus.around(refs, radius)),
  });
  const memory = await openMemory({
    store,
    embedder: { id: model.id, embed: watches.embed.wrap(model.embed) },
    decompose: watches.decompose.wrap(decompose),
    rank: watches.score.wrap((queries, corpus, options) => rank(queries, watched(corpus), options)),
    merge: watches.merge.wrap(interleave<Memory>),
    pack: watches.pack.wrap(pack<Memory>),
  });

  function stagesOf(whole: number): Stages {
    const stages = Object.fromEntries(Object.entries(watches).map(([name, watch]) => [name, watch.read()]));
    // Ranking searches and loads as it goes.
    stages.score! -= stages.search! + stages.load!;
    return { ...stages, other: Object.values(stages).reduce((rest, spent) => rest - spent, whole) };
  }
  return { memory, stagesOf };
}
