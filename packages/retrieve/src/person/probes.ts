// A classifier's weights are a vector too, and the memories nearest to it are those that it rates highest.
// So any store can find a person's statements with the search that it has, and none needs an index of them.
import { analyse, type Corpus, type Found, memoise, type Ref, unit } from "@agent-memlab/core";
import { rarity } from "../bm25.ts";
import { type LabelOf, TASKS, TOPIC_NAMES, type Topic } from "../classify/tasks.ts";
import type { VectorModel } from "../classify/vector-model.ts";
import { offerSums } from "../posting-sums.ts";
import type { Setting } from "../question/question.ts";
import { isThePerson } from "../question/speakers.ts";
import { TopK } from "../top-k.ts";

export type Probe = "personal" | "change" | "instruction" | Topic;

/** For a search without vectors. These only bring memories to the classifier, which decides. */
const CUES: Record<Probe, string> = {
  personal: "prefer love hate like dislike avoid enjoy favourite favorite stand never always usually",
  change: "now anymore longer stopped quit switched started gave new",
  instruction:
    "always never whenever future forward stop quit remember whatever call address reply answer response default now use keep",
  home: "live moved relocated based flat apartment",
  work: "work job hired promoted retired resigned",
  diet: "eat vegan vegetarian meat diet drink",
  partner: "wife husband partner girlfriend boyfriend married divorced single",
  health: "allergic allergy diagnosed intolerant pregnant medication",
  transport: "car drive bike commute van",
  devices: "phone laptop computer tablet",
  pets: "dog cat puppy kitten pet",
  pastimes: "hobby play sport club",
  family: "son daughter kids children mother father sister brother",
};

const sum = (...terms: [weight: number, vector: Float32Array][]): Float32Array =>
  unit(terms[0]![1].map((_, d) => terms.reduce((total, [weight, vector]) => total + weight * vector[d]!, 0)));

/** The same objects at every call, so that a store can remember what it found for them. */
const directionsOf = memoise((model: VectorModel): Record<Probe, Float32Array> => {
  const act = (label: LabelOf<"act">): Float32Array => model.act[Object.keys(TASKS.act).indexOf(label)]!.weights;
  const personal = sum([2, act("fact")], [1, act("change")], [-2, act("other")]);
  const topics = TOPIC_NAMES.map((name, n) => [name, sum([1, unit(model.topic[n]!.weights)], [0.7, personal])]);
  return {
    ...Object.fromEntries(topics),
    personal,
    change: sum([1, act("change")], [-0.5, act("other")]),
    instruction: sum([1, act("instruction")], [-0.5, act("other")]),
  };
});

/** Nearest to this are the statements that are near the question. */
export const towardStatements = (vector: Float32Array, model: VectorModel): Float32Array =>
  sum([1, vector], [2, directionsOf(model).personal]);

/** By cues per term, since a statement is short and an assistant's essay holds every cue. */
function densest({ postings, size }: Found, limit: number): Ref[] {
  const best = new TopK(limit);
  offerSums(postings, best, ({ refs, lengths }, from, to, density, first) => {
    const weight = rarity(refs.length, size);
    for (let i = from; i < to; i++) density[refs[i]! - first]! += weight / (4 + lengths[i]!);
  });
  return best.ids();
}

const MOST_SPEAKERS = 4;

/** Up to `limit` memories for each probe, which are likely to hold such statements. */
export async function probe(corpus: Corpus, probes: readonly Probe[], setting: Setting, limit: number): Promise<Ref[]> {
  const { vectorModel, speakers } = setting;
  const vectors = vectorModel ? probes.map((name) => directionsOf(vectorModel)[name]) : [];
  // An instruction must not be missed, even the newest of many, or one that has no vector yet.
  const cued = probes.filter((name) => !vectorModel || name === "instruction");
  const terms = [...new Set(analyse(cued.map((name) => CUES[name]).join(" ")))];
  const people = cued.length === 0 ? [] : speakers.filter((speaker) => isThePerson(speaker, speakers));
  const slices = people.slice(0, MOST_SPEAKERS).map((speaker) => ({ speaker }));
  const found = await corpus.search({ terms, vectors, slices, limit });
  return [...new Set([...found.nearest.flat(), ...densest(found, limit * (cued.length + 1)), ...found.slices.flat()])];
}
