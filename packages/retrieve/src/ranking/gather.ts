import type { Corpus, Entry, Ref } from "@agent-memlab/core";
import { TOPIC_NAMES } from "../classify/tasks.ts";
import { topicOf } from "../person/bearing.ts";
import { probe } from "../person/probes.ts";
import { type Question, requestShare } from "../question/question.ts";
import { type Aim, aimsOf } from "./aims/aims.ts";
import { type Candidate, candidatesFor } from "./candidates.ts";
import { inReadingOrder, RADIUS } from "./neighbours.ts";
import { type Matches, search } from "./search.ts";
import { follow, linksFrom, measureLinks } from "./second-hop.ts";
import { traitsOf } from "./traits.ts";

/** What was found for one question. */
export type Pool = { matches: Matches; candidates: Candidate[]; aims: Aim[] };

const LIKELY_TOPIC = 0.4;
const DEEPEST = 5000;
/** Reading candidates is most of what a recall costs, and searching a dialogue in full finds little more evidence. */
const DIALOGUE_SHARE = 0.5;

/** How many seeds each way of searching should bring: enough to fill the budget with short memories. */
export const depthFor = (budget: number): number => Math.min(DEEPEST, 24 + Math.ceil(budget / 16));

/** The seeds and their neighbours, added to those already loaded, in reading order. */
async function load(corpus: Corpus, seeds: readonly Ref[], loaded: Entry[] = []): Promise<Entry[]> {
  if (seeds.length === 0) return loaded;
  const known = new Set(loaded.map(({ ref }) => ref));
  const entries = await corpus.around([...new Set(seeds)], RADIUS);
  return loaded.concat(entries.filter(({ ref }) => !known.has(ref))).sort(inReadingOrder);
}

/** Whether copies of a few texts, or earlier askings of the question, have taken the places of everything else. */
function isFlooded(seeds: readonly Entry[], depth: number): boolean {
  if (seeds.length < depth) return false;
  const traits = seeds.map(({ memory }) => traitsOf(memory));
  const asking = traits.filter(({ onlyAsks }) => onlyAsks).length;
  return asking > 0.4 * seeds.length || new Set(traits.map(({ fingerprint }) => fingerprint)).size < depth / 2;
}

/** Starts shallow in a dialogue, where each seed brings its neighbours, and goes deeper if too little came of it. */
async function firstHop(questions: readonly Question[], corpus: Corpus, full: number): Promise<[Matches[], Entry[]]> {
  const searches = questions.length + questions.filter(({ vector }) => vector).length;
  let depth = questions.some(({ setting }) => setting.speakers.length > 1) ? Math.ceil(DIALOGUE_SHARE * full) : full;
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

/** What a request may depend on though it is nothing like it: the person's word on its topic, and failing vectors, on anything. */
async function statementsFor(question: Question, corpus: Corpus, depth: number): Promise<Ref[]> {
  if (requestShare(question) === 0) return [];
  const topics = TOPIC_NAMES.filter((name) => topicOf(question)[name] >= LIKELY_TOPIC);
  if (!question.setting.vectorModel) return probe(corpus, ["personal", ...topics], question.setting, depth);
  return topics.length > 0 ? probe(corpus, topics, question.setting, Math.ceil(depth / 4)) : [];
}

/** The candidates of each question, from both hops and with every measure taken. */
export async function gather(questions: readonly Question[], corpus: Corpus, depth: number): Promise<Pool[]> {
  const [matches, loaded] = await firstHop(questions, corpus, depth);
  const first = matches.map((match) => candidatesFor(match, loaded));

  const secondHops = await follow(
    first.map((candidates, n) => linksFrom(candidates, questions[n]!)),
    corpus,
  );
  const aims: Aim[][] = [];
  const unloaded: Ref[][] = [];
  for (const [n, question] of questions.entries()) {
    aims.push(await aimsOf(question, first[n]!, corpus, depth));
    const stated = await statementsFor(question, corpus, depth);
    const wanted = [...secondHops[n]!.seeds, ...aims[n]!.flatMap((aim) => aim.seeds), ...stated];
    const known = new Set(wanted.length > 0 ? first[n]!.map(({ entry }) => entry.ref) : []);
    unloaded.push(wanted.filter((ref) => !known.has(ref)));
  }
  const reloaded = await load(corpus, unloaded.flat(), loaded);

  return matches.map((match, n) => {
    for (const ref of unloaded[n]!) match.seeds.add(ref);
    const candidates = unloaded[n]!.length > 0 ? candidatesFor(match, reloaded) : first[n]!;
    measureLinks(candidates, secondHops[n]!);
    return { matches: match, candidates, aims: aims[n]! };
  });
}
