import type { Corpus, Entry, Ref } from "@agent-memlab/core";
import type { Question } from "../question/question.ts";
import { type Candidate, candidatesFor } from "./candidates.ts";
import { inReadingOrder, RADIUS } from "./neighbours.ts";
import { isFlooded } from "./repeats.ts";
import { type Matches, search } from "./search.ts";
import { follow, linksFrom, measureLinks } from "./second-hop.ts";
import type { Weights } from "./signals.ts";

const DEEPEST = 5000;
/** Reading candidates is most of what a recall costs, and searching a dialogue in full finds little more evidence. */
const DIALOGUE_SHARE = 0.4;

/** How many seeds each way of searching should bring: enough to fill the budget with short memories. */
export const depthFor = (budget: number): number => Math.min(DEEPEST, 24 + Math.ceil(budget / 16));

/** The seeds and their neighbours, added to those already loaded, in reading order. */
async function load(corpus: Corpus, seeds: readonly Ref[], loaded: Entry[] = []): Promise<Entry[]> {
  if (seeds.length === 0) return loaded;
  const known = new Set(loaded.map(({ ref }) => ref));
  const entries = await corpus.around([...new Set(seeds)], RADIUS);
  return loaded.concat(entries.filter(({ ref }) => !known.has(ref))).sort(inReadingOrder);
}

/**
 * Starts shallow in a dialogue, where each seed brings its neighbours. It searches deeper if they turn out too few,
 * or if copies of a few texts have taken the places of everything else.
 */
async function firstHop(questions: readonly Question[], corpus: Corpus, full: number): Promise<[Matches[], Entry[]]> {
  const searches = questions.length + questions.filter(({ vector }) => vector).length;
  let depth = questions.some(({ voices }) => voices > 1) ? Math.ceil(DIALOGUE_SHARE * full) : full;
  for (;;) {
    const matches = await search(questions, corpus, depth);
    const loaded = await load(
      corpus,
      matches.flatMap(({ seeds }) => [...seeds]),
    );
    const seedsOf = ({ seeds }: Matches): Entry[] => loaded.filter(({ ref }) => seeds.has(ref));
    const wasCut = matches.some(({ seeds }) => seeds.size >= depth);

    if (depth < full && wasCut && loaded.length < searches * full) depth = full;
    else if (depth < DEEPEST && matches.some((match) => isFlooded(seedsOf(match), depth))) {
      depth = Math.min(DEEPEST, depth * 8);
    } else return [matches, loaded];
  }
}

/** The candidates of each question, from both hops and with every measure taken. */
export async function gather(
  questions: readonly Question[],
  corpus: Corpus,
  depth: number,
  weights: Weights,
): Promise<Candidate[][]> {
  const [matches, loaded] = await firstHop(questions, corpus, depth);
  const pools = matches.map((match) => candidatesFor(match, loaded));

  const trails = await follow(
    pools.map((pool, n) => linksFrom(pool, questions[n]!, weights)),
    corpus,
  );
  const strangers = trails.map(({ seeds }, n) =>
    seeds.filter((ref) => !pools[n]!.some(({ entry }) => entry.ref === ref)),
  );
  const reloaded = await load(corpus, strangers.flat(), loaded);

  return matches.map((match, n) => {
    for (const ref of strangers[n]!) match.seeds.add(ref);
    const pool = strangers[n]!.length > 0 ? candidatesFor(match, reloaded) : pools[n]!;
    measureLinks(pool, trails[n]!);
    return pool;
  });
}
