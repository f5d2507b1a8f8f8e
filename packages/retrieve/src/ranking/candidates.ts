import { dot, type Entry, type Memory } from "@agent-memlab/core";
import { gapBetween, nearSeeds, visitNear } from "./neighbours.ts";
import { standardise } from "./scales.ts";
import type { Matches } from "./search.ts";
import { type Traits, traitsOf } from "./traits.ts";

/** A term said this many turns away still counts for a little, and each turn of distance costs it a fifth. */
const EARSHOT = 5;
const LOUDNESS_BY_GAP = Array.from({ length: EARSHOT + 1 }, (_, gap) => 0.8 ** gap);

/** A memory, measured against one question. Shares run from 0 to 1. */
export type Candidate = {
  entry: Entry;
  memory: Memory;
  traits: Traits;
  /** A turn has a dialogue around it to be judged by. A fact or a note has not. */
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
  /** The share of its terms that no earlier candidate has. */
  novelty: number;

  /** With the question. Unknown until the memory is embedded. */
  cosine: number | undefined;
  /** In standard deviations above the other candidates, so that one weight suits any embedder. */
  closeness: number;

  /** From the second hop: how well it matches the names in the best candidates. */
  linkToLeads: number;
};

/** The best of a memory's passages. */
function cosineWith(vector: Float32Array, { vectors }: Entry): number | undefined {
  let best: number | undefined;
  for (const passage of vectors) best = Math.max(best ?? -1, dot(passage, vector));
  return best;
}

function measureCoverage(candidates: readonly Candidate[], entries: readonly Entry[], { terms }: Matches): void {
  const total = terms.reduce((sum, { rarity }) => sum + rarity, 0);
  const loudness = new Float64Array(candidates.length);
  for (const { term, rarity, holders, isIdentifier } of terms) {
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
      if (isIdentifier) candidate.identifier = Math.max(candidate.identifier, 1 / holders);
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
  const cosines = entries.map((entry) => question.vector && cosineWith(question.vector, entry));
  const closeness = standardise(cosines);
  const bestKeyword = entries.reduce((best, { ref }) => Math.max(best, keyword[ref] ?? 0), Number.MIN_VALUE);
  const bestSession = entries.reduce((best, { session }) => Math.max(best, sessions[session] ?? 0), Number.MIN_VALUE);

  const candidates: Candidate[] = [];
  for (const entry of entries) {
    const { memory, ref, session } = entry;
    const last = candidates.at(-1);
    const previous = last && gapBetween(last.entry, entry) === 1 ? last : undefined;
    const candidate: Candidate = {
      entry,
      memory,
      traits: traitsOf(memory),
      isTurn: question.voices > 1 && session !== 0 && memory.speaker !== undefined,
      previous,
      next: undefined,
      bm25: keyword[ref] ?? 0,
      keywordShare: (keyword[ref] ?? 0) / bestKeyword,
      sessionShare: (sessions[session] ?? 0) / bestSession,
      matched: 0,
      coverage: 0,
      coverageNearby: 0,
      identifier: 0,
      novelty: 0,
      cosine: cosines[candidates.length],
      closeness: closeness[candidates.length]!,
      linkToLeads: 0,
    };
    if (previous) previous.next = candidate;
    candidates.push(candidate);
  }
  measureCoverage(candidates, entries, matches);
  measureNovelty(candidates);
  return candidates;
}
