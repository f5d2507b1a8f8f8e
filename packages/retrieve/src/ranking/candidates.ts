import { dot, type Entry, type Memory } from "@agent-memlab/core";
import { bm25, sessionBm25 } from "../bm25.ts";
import { passageCount } from "../person/statements.ts";
import { strengthIn } from "./forms.ts";
import { gapBetween, nearSeeds, visitNear } from "./neighbours.ts";
import { standardiser } from "./scales.ts";
import type { Matches } from "./search.ts";
import { bestSentenceScore } from "./sentences.ts";
import { formSetOf, holds, type Traits, traitsOf } from "./traits.ts";

/** A term said this many turns away still counts for a little, and each turn of distance costs it a fifth. */
const NEARBY = 5;
const CREDIT_BY_GAP = Array.from({ length: NEARBY + 1 }, (_, gap) => 0.8 ** gap);

/** In tokens. A longer note is matched by its best sentence. */
const LONG_NOTE = 150;

/** A fainter likeness to a word adds to the score, and is not counted as having the word. */
const CLEAR_MATCH = 0.5;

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
  /** The share of the question, by rarity, that it holds itself, and that is said nearby. */
  coverage: number;
  coverageNearby: number;
  /** The share that its speaker has not said before in the session. */
  firstMention: number;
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
  /** The best of that in its session. */
  sessionCloseness: number;
  /** For each of the question's terms that it holds, how close the term's holders are on average, added up. */
  closenessOfTerms: number;

  /** From the second hop: how well it matches the names in the best candidates. */
  linkToLeads: number;
};

function bestCosine(
  vector: Float32Array | undefined,
  { vectors }: Entry,
  from: number,
  to: number,
): number | undefined {
  let best: number | undefined;
  for (let n = from; vector && n < to; n++) best = Math.max(best ?? -1, dot(vectors[n]!, vector));
  return best;
}

function measureCoverage(
  candidates: readonly Candidate[],
  entries: readonly Entry[],
  { terms, question }: Matches,
): void {
  const total = terms.reduce((sum, { rarity }) => sum + rarity, 0);
  const credit = new Float64Array(candidates.length);
  for (const { term, rarity, holders } of terms) {
    const share = rarity / total;
    const hasForms = question.forms.has(term);
    let strength = 1;
    const spread = (index: number, gap: number): void => {
      const gain = Math.max(0, strength * CREDIT_BY_GAP[gap]! - credit[index]!);
      credit[index]! += gain;
      candidates[index]!.coverageNearby += share * gain;
    };
    credit.fill(0);
    const held: Candidate[] = [];
    const lastSessions = new Map<string | undefined, number>();
    candidates.forEach((candidate, index) => {
      const { entry, memory } = candidate;
      if (candidate.bm25 === 0) return;
      strength = hasForms ? strengthIn(formSetOf(memory), term, question) : Number(holds(candidate, term));
      if (strength === 0) return;
      candidate.coverage += strength * share;
      visitNear(entries, index, NEARBY, spread);
      if (strength < CLEAR_MATCH) return;
      held.push(candidate);
      if (lastSessions.get(memory.speaker) !== entry.session) candidate.firstMention += share;
      lastSessions.set(memory.speaker, entry.session);
      candidate.matched++;
      if (question.identifiers.has(term)) candidate.identifier = Math.max(candidate.identifier, 1 / holders);
      if (question.codes.has(term)) candidate.code = Math.max(candidate.code, 1 / Math.sqrt(holders));
    });
    // Damped, since one or two holders say little about a term.
    const closeness = held.reduce((sum, { bestCloseness }) => sum + bestCloseness, 0) / (held.length + 2);
    for (const candidate of held) candidate.closenessOfTerms += closeness;
  }
}

function measureSessions(candidates: readonly Candidate[]): void {
  const best = new Map<number, number>();
  for (const { entry, bestCloseness } of candidates) {
    best.set(entry.session, Math.max(best.get(entry.session) ?? bestCloseness, bestCloseness));
  }
  for (const candidate of candidates) candidate.sessionCloseness = best.get(candidate.entry.session)!;
}

/** A bit for each term, by the first 16 bits of its hash. */
const said = new Int32Array(2 ** 16 / 32);

function measureNovelty(candidates: readonly Candidate[]): void {
  said.fill(0);
  for (const candidate of candidates) {
    if (!candidate.isTurn) continue;
    const { hashes } = candidate.traits;
    let fresh = 0;
    for (const hash of hashes) {
      const bit = hash >> 14;
      fresh += (~said[bit >> 5]! >> bit) & 1;
      said[bit >> 5]! |= 1 << bit;
    }
    // Damped, so that one new word in a turn of two is not half news.
    candidate.novelty = fresh / (hashes.length + 3);
  }
}

function keywordScore({ memory }: Entry, whole: number, matches: Matches): number {
  const isLongNote = whole > 0 && !isTurn(memory) && traitsOf(memory).tokens > LONG_NOTE;
  return isLongNote ? Math.max(whole, bestSentenceScore(memory, matches)) : whole;
}

/** The question's seeds and their neighbours, each measured in every way, however it was found. */
export function candidatesFor(matches: Matches, loadedInReadingOrder: readonly Entry[]): Candidate[] {
  const { question, seeds } = matches;
  const entries = nearSeeds(loadedInReadingOrder, seeds);
  const vector = question.vector ?? question.roughVector;
  const passages = entries.map(passageCount);
  const cosines = entries.map((entry, n) => bestCosine(vector, entry, 0, passages[n]!));
  const scale = standardiser(cosines);
  const wholes = bm25(
    entries.map(({ ref }) => ref),
    matches.keyword,
  );
  const keywords = entries.map((entry, n) => keywordScore(entry, wholes[n]!, matches));
  const bestKeyword = keywords.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  const sessions = sessionBm25(
    entries.map(({ session }) => session),
    matches.keyword,
  );
  const bestSession = [...sessions.values()].reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);

  const candidates: Candidate[] = [];
  for (const entry of entries) {
    const { memory, session } = entry;
    const last = candidates.at(-1);
    const previous = last && gapBetween(last.entry, entry) === 1 ? last : undefined;
    const cosine = cosines[candidates.length];
    const keyword = keywords[candidates.length]!;
    const ofSentences = bestCosine(vector, entry, passages[candidates.length]!, entry.vectors.length);
    const candidate: Candidate = {
      entry,
      memory,
      traits: traitsOf(memory),
      isTurn: isTurn(memory),
      previous,
      next: undefined,
      bm25: keyword,
      keywordShare: keyword / bestKeyword,
      sessionShare: (sessions.get(session) ?? 0) / bestSession,
      matched: 0,
      coverage: 0,
      coverageNearby: 0,
      firstMention: 0,
      identifier: 0,
      code: 0,
      novelty: 0,
      cosine,
      closeness: scale(cosine),
      bestCloseness: scale(cosine && Math.max(cosine, ofSentences ?? -1)),
      sessionCloseness: 0,
      closenessOfTerms: 0,
      linkToLeads: 0,
    };
    if (previous) previous.next = candidate;
    candidates.push(candidate);
  }
  measureCoverage(candidates, entries, matches);
  measureSessions(candidates);
  measureNovelty(candidates);
  return candidates;
}
