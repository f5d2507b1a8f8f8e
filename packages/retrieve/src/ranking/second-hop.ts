import type { Corpus, Postings } from "@agent-memlab/core";
import { bestByBm25, keywordSearch } from "../bm25.ts";
import type { Question } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { logChancesOf } from "./score.ts";
import { postingsByTerm } from "./search.ts";
import { holds } from "./traits.ts";

// Evidence is often scattered: "my sister is Noor" in one place, "Noor repairs lifts" in another.
// So the names in the likeliest candidates, the leads, are searched for in turn.
// Only a fact or a note can be a lead. Turns gain nothing by it, as neighbours and sessions already join them.

/** A name that a lead holds and the question does not. `belief` is the chance that the lead is evidence. */
export type Link = { term: string; lead: string; belief: number };

/** Where one question's links led. */
export type SecondHop = { links: (Link & { holders: number })[]; seeds: number[] };

const LEAST_BELIEF = 0.1;
const MOST_LINKS = 6;
const SEEDS_PER_HOP = 8;

export function linksFrom(candidates: readonly Candidate[], question: Question): Link[] {
  if (candidates.every(({ isTurn, traits }) => isTurn || traits.names.length === 0)) return [];
  const beliefs = logChancesOf(candidates, question).map(Math.exp);
  const links: Link[] = [];
  beliefs.forEach((belief, index) => {
    const { memory, isTurn, traits } = candidates[index]!;
    if (isTurn || belief < LEAST_BELIEF) return;
    for (const term of new Set(traits.names)) {
      if (!question.terms.includes(term) && !question.nameTerms.includes(term))
        links.push({ term, lead: memory.id, belief });
    }
  });
  return links.sort((a, b) => b.belief - a.belief).slice(0, MOST_LINKS);
}

/** One search of the corpus follows the links of all the questions. */
export async function follow(linksByQuestion: readonly Link[][], corpus: Corpus): Promise<SecondHop[]> {
  const terms = [...new Set(linksByQuestion.flat().map(({ term }) => term))];
  if (terms.length === 0) return linksByQuestion.map(() => ({ links: [], seeds: [] }));
  const found = await corpus.search({ terms, vectors: [], slices: [], limit: SEEDS_PER_HOP });
  const postings = postingsByTerm(terms, found);
  const postingsOf = ({ term }: Link): Postings => postings.get(term)!;
  return linksByQuestion.map((links) => ({
    links: links.map((link) => ({ holders: postingsOf(link).refs.length, ...link })),
    seeds: bestByBm25(keywordSearch(links.map(postingsOf), found), SEEDS_PER_HOP),
  }));
}

/** A name that is everywhere links nothing, and a lead is no evidence for itself. */
export function measureLinks(candidates: readonly Candidate[], { links }: SecondHop): void {
  for (const { term, lead, belief, holders } of links) {
    const strength = belief / Math.sqrt(Math.max(1, holders - 1));
    for (const candidate of candidates) {
      if (holds(candidate, term) && candidate.memory.id !== lead) {
        candidate.linkToLeads = Math.max(candidate.linkToLeads, strength);
      }
    }
  }
}
