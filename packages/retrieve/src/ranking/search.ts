import type { Corpus, Found, Postings, Ref, Slice } from "@agent-memlab/core";
import { DAY } from "@agent-memlab/core";
import { bestByBm25, holderCount, type KeywordSearch, keywordSearch, rarity, rarityOf } from "../bm25.ts";
import { towardStatements } from "../person/probes.ts";
import { type Question, requestShare } from "../question/question.ts";
import { postingsOfForms, termsToSearch } from "./forms.ts";

/** What the indexes say about one question. */
export type Matches = {
  question: Question;
  /** The best by keyword, by vector and by date, each once. */
  seeds: Set<Ref>;
  keyword: KeywordSearch;
  /** Those of the question's terms that some memory holds. */
  terms: { term: string; holders: number; rarity: number }[];
  /** What the terms that no memory holds would have told together, had each been held once. */
  unheldRarity: number;
};

/** People tell of a day in the days that follow it. */
const TOLD_WITHIN = 14 * DAY;
const MOST_SPEAKERS = 4;

function slicesFor({ periods, speakers, terms, setting }: Question): Slice[] {
  const speaker = speakers.length === 1 ? speakers[0] : undefined;
  const byDate = periods.flatMap((period) => [
    { period },
    { speaker, period: { from: period.to, to: period.to + TOLD_WITHIN } },
  ]);
  // The speaker is the best lead when they are one of many, or when the question has little else: "What did Priya say?"
  const bySpeaker =
    setting.speakers.length > 2 || terms.length <= 1
      ? speakers.slice(0, MOST_SPEAKERS).map((speaker) => ({ speaker }))
      : [];
  return [...byDate, ...bySpeaker];
}

/** A request is nearer to what an assistant says on its subject than to what the person said of themselves. */
function vectorsFor(question: Question): Float32Array[] {
  const { vector, roughVector, setting } = question;
  if (!vector) return roughVector ? [roughVector] : [];
  return setting.vectorModel && requestShare(question) > 0
    ? [vector, towardStatements(vector, setting.vectorModel)]
    : [vector];
}

/** Looks `terms` up, and gives their postings by term. */
export const postingsByTerm = (terms: readonly string[], found: Found): Map<string, Postings> =>
  new Map(terms.map((term, index) => [term, found.postings[index]!]));

/** One search of the corpus serves all the questions. */
export async function search(questions: readonly Question[], corpus: Corpus, depth: number): Promise<Matches[]> {
  const terms = [...new Set(questions.flatMap(termsToSearch))];
  const slices = questions.map(slicesFor);
  const vectors = questions.map(vectorsFor);
  const found = await corpus.search({ terms, vectors: vectors.flat(), slices: slices.flat(), limit: depth });

  const postings = postingsByTerm(terms, found);
  const [nearest, sliced] = [[...found.nearest], [...found.slices]];
  return questions.map((question, index) => {
    const own = question.terms.map((term) => postingsOfForms(term, question, postings));
    const keyword = keywordSearch(own, found);
    const byVector = nearest.splice(0, vectors[index]!.length).flat();
    return {
      question,
      seeds: new Set(bestByBm25(keyword, depth).concat(byVector, ...sliced.splice(0, slices[index]!.length))),
      keyword,
      unheldRarity: own.filter(({ refs }) => refs.length === 0).length * rarity(1, Math.max(1, found.size)),
      terms: question.terms.flatMap((term, n) => {
        const holders = holderCount(own[n]!);
        return holders === 0 ? [] : { term, holders, rarity: rarityOf(own[n]!, found.size) };
      }),
    };
  });
}
