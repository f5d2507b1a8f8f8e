import { dot, type Entry, type Memory } from "@agent-memlab/core";
import { passageCount } from "../person/statements.ts";
import { gapBetween, nearSeeds, visitNear } from "./neighbours.ts";
import { standardiser } from "./scales.ts";
import type { Matches } from "./search.ts";
import { type Traits, traitsOf } from "./traits.ts";

/** A term said this many turns away still counts for a little, and each turn of distance costs it a fifth. */
const EARSHOT = 5;
const LOUDNESS_BY_GAP = Array.from({ length: EARSHOT + 1 }, (_, gap) => 0.8 ** gap);

/** A turn has a dialogue around it to be judged by. A note has no speaker, and a fact no session. */
export const isTurn = ({ session, speaker }: Memory): boolean => session !== undefined && speaker !== undefined;

/** A memory, measured against one question. Shares run from 0 to 1. */
export type Candidate = {
  entry: Entry;
  memory: Memory;
  traits: Traits;
  isTurn: boolean;
  /** The turns straight before and after it. */
  previous: Candidate | undefined;
  next: Candidate | undefined;

  bm25: number;
  /** Its BM25 and its session's, as shares of the best. */
  keywordShare: number;
  sessionShare: number;
  /** How many of the question's terms it holds. */
  matched: number;
  /** The share of the question, by rarity, that it holds itself, and that is said within earshot. */
  coverage: number;
  coverageNearby: number;
  /** 1 if it alone holds a code or name that the question gives, 1/2 if one other memory does too, and so on. */
  identifier: number;
  /** The same for whole codes alone. */
  code: number;
  /** The share of its terms that no earlier candidate has. */
  novelty: number;

  /** With the question. Unknown until the memory is embedded. */
  cosine: number | undefined;
  /** In standard deviations above the other candidates, so that one weight suits any embedder. */
  closeness: number;
  /** The same for the nearest of its vectors, those of its own sentences included. */
  bestCloseness: number;
  /** Puts a cosine on that scale. */
  scale: (cosine: number | undefined) => number;

  /** From the second hop: how well it matches the names in the best candidates. */
  linkToLeads: number;
};

function bestCosine(vector: Float32Array | undefined, { vectors }: Entry, from: number, to: number): number | undefined {
  let best: number | undefined;
  for (let n = from; vector && n < to; n++) best = Math.max(best ?? -1, dot(vectors[n]!, vector));
  return best;
}

function measureCoverage(candidates: readonly Candidate[], entries: readonly Entry[], { terms, question }: Matches): void {
  const total = terms.reduce((sum, { rarity }) => sum + rarity, 0);
  const loudness = new Float64Array(candidates.length);
  for (const { term, rarity, holders } of terms) {
    const share = rarity / total;
    const hear = (index: number, gap: number): void => {
      const gain = Math.max(0, LOUDNESS_BY_GAP[gap]! - loudness[index]!);
      loudness[index]! += gain;
      candidates[index]!.coverageNearby += share * gain;
    };
    loudness.fill(0);
    candidates.forEach((candidate, index) => {
      if (candidate.bm25 === 0 || !candidate.traits.terms.has(term)) return;
      candidate.matched++;
      candidate.coverage += share;
      if (question.identifiers.has(term)) candidate.identifier = Math.max(candidate.identifier, 1 / holders);
      if (question.codes.has(term)) candidate.code = Math.max(candidate.code, 1 / Math.sqrt(holders));
      visitNear(entries, index, EARSHOT, hear);
    });
  }
}

function measureNovelty(candidates: readonly Candidate[]): void {
  const said = new Set<string>();
  for (const candidate of candidates) {
    if (!candidate.isTurn) continue;
    const before = said.size;
    for (const term of candidate.traits.phrase) said.add(term);
    // Damped, so that one new word in a turn of two is not half news.
    candidate.novelty = (said.size - before) / (candidate.traits.terms.size + 3);
  }
}

/** The question's seeds and their neighbours, each measured in every way, however it was found. */
export function candidatesFor(matches: Matches, loadedInReadingOrder: readonly Entry[]): Candidate[] {
  const { question, seeds, keyword, sessions } = matches;
  const entries = nearSeeds(loadedInReadingOrder, seeds);
  const cosines = entries.map((entry) => bestCosine(question.vector, entry, 0, passageCount(entry)));
  const scale = standardiser(cosines);
  const bestKeyword = entries.reduce((best, { ref }) => Math.max(best, keyword[ref] ?? 0), Number.MIN_VALUE);
  const bestSession = entries.reduce((best, { session }) => Math.max(best, sessions[session] ?? 0), Number.MIN_VALUE);

  const candidates: Candidate[] = [];
  for (const entry of entries) {
    const { memory, ref, session } = entry;
    const last = candidates.at(-1);
    const previous = last && gapBetween(last.entry, entry) === 1 ? last : undefined;
    const cosine = cosines[candidates.length];
    const ofSentences = bestCosine(question.vector, entry, passageCount(entry), entry.vectors.length);
    const candidate: Candidate = {
      entry,
      memory,
      traits: traitsOf(memory),
      isTurn: isTurn(memory),
      previous,
      next: undefined,
      bm25: keyword[ref] ?? 0,
      keywordShare: (keyword[ref] ?? 0) / bestKeyword,
      sessionShare: (sessions[session] ?? 0) / bestSession,
      matched: 0,
      coverage: 0,
      coverageNearby: 0,
      identifier: 0,
      code: 0,
      novelty: 0,
      cosine,
      closeness: scale(cosine),
      bestCloseness: scale(cosine && Math.max(cosine, ofSentences ?? -1)),
      scale,
      linkToLeads: 0,
    };
    if (previous) previous.next = candidate;
    candidates.push(candidate);
  }
  measureCoverage(candidates, entries, matches);
  measureNovelty(candidates);
  return candidates;
}
