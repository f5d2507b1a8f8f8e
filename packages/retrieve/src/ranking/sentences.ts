import { analyse, cutIntoPassages, formTerms, type Memory, memoise, type Span, sentencesOf } from "@agent-memlab/core";
import { strengthIn } from "./forms.ts";
import type { Matches } from "./search.ts";
import { guessFor, guessTokens } from "./traits.ts";

/** `passage` is the place of the one that it begins in. */
export type Sentence = Span & { terms: ReadonlySet<string>; tokens: number; passage: number };

export const sentencesIn = memoise((memory: Memory): readonly Sentence[] => {
  const { text } = memory;
  let searched = 0;
  const starts = cutIntoPassages(text).map((passage) => (searched = text.indexOf(passage, searched)));
  const language = guessFor(memory)?.language;
  let passage = 0;
  return sentencesOf(text).map(({ from, to }) => {
    while ((starts[passage + 1] ?? Number.POSITIVE_INFINITY) <= from) passage++;
    const sentence = text.slice(from, to);
    const terms = new Set(analyse(sentence).concat(formTerms(sentence, language)));
    return { from, to, terms, tokens: guessTokens(sentence), passage };
  });
});

/** The BM25 that a memory's best sentence would have as a memory of its own. The whole's is sunk by its length. */
export function bestSentenceScore(memory: Memory, { terms, question }: Matches): number {
  const scoreOf = (sentence: Sentence): number =>
    terms.reduce((sum, { term, rarity }) => sum + rarity * strengthIn(sentence.terms, term, question), 0);
  return sentencesIn(memory).reduce((best, sentence) => Math.max(best, scoreOf(sentence)), 0);
}
