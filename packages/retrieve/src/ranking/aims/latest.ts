// "What was my most recent weight?" The best match is any reading, and the others are found by being like it.
import { dot, type Ref } from "@agent-memlab/core";
import { bm25, keywordSearch, offerBm25 } from "../../bm25.ts";
import { similarity } from "../../classify/classify.ts";
import type { Question } from "../../question/question.ts";
import type { Candidate } from "../candidates.ts";
import { logChancesOf } from "../score.ts";
import { holds, termSetOf } from "../traits.ts";
import type { Finder } from "./aims.ts";

const MOST_TERMS = 12;
const ALIKE = 0.6;
/** A match that is this much less likely than the best is still one of the series. */
const NEARLY_AS_LIKELY = 1 / 8;
/** Each older value is wanted this much less. */
const FADING = 0.4;

const wordsOf = ({ memory }: Candidate): string[] =>
  [...termSetOf(memory)].filter((term) => !/\d/.test(term)).slice(0, MOST_TERMS);

function leadOf(candidates: readonly Candidate[], chances: readonly number[]): number {
  const worth = chances.map((chance, n) => (candidates[n]!.traits.onlyAsks ? 0 : chance));
  return worth.indexOf(worth.reduce((a, b) => Math.max(a, b), 0));
}

function areAlike(lead: Candidate, other: Candidate, { setting }: Question): boolean {
  const [[a], [b], words] = [lead.entry.vectors, other.entry.vectors, wordsOf(lead)];
  if (a && b && setting.vectorModel) return similarity(dot(a, b), setting.vectorModel) >= ALIKE;
  return words.filter((term) => holds(other, term)).length > ALIKE * words.length;
}

export const aimAtLatest: Finder = async (question, found, corpus, depth) => {
  const lead = found[leadOf(found, logChancesOf(found, question).map(Math.exp))];
  if (!lead) return { seeds: [], odds: () => [] };
  const result = await corpus.search({ terms: wordsOf(lead), vectors: [], slices: [{}], limit: depth });
  const search = keywordSearch(result.postings, result);
  const bar = ALIKE * bm25([lead.entry.ref], search)[0]!;
  const series: Ref[] = [];
  offerBm25(search, { offer: (ref, score) => score > bar && series.push(ref) });
  series.sort((a, b) => a - b);
  return {
    // Refs are in the order of writing, and a log may have been written newest first.
    seeds: [...result.slices[0]!, ...series.slice(-depth), ...series.slice(0, depth)],
    odds(candidates, chances) {
      const least = NEARLY_AS_LIKELY * chances[leadOf(candidates, chances)]!;
      const newestFirst = candidates
        .filter((other, n) => !other.traits.onlyAsks && (chances[n]! >= least || areAlike(lead, other, question)))
        .sort((a, b) => b.traits.time - a.traits.time || b.entry.ref - a.entry.ref);
      const places = new Map(newestFirst.map((candidate, place) => [candidate, place]));
      return candidates.map((candidate) => FADING ** (places.get(candidate) ?? Number.POSITIVE_INFINITY));
    },
  };
};
