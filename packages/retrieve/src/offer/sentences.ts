// Which sentences of a long memory hold what a question needs.
import { analyse, cutIntoPassages, dot, type Memory, memoise, type Span, sentencesOf } from "@agent-memlab/core";
import { rarity } from "../bm25.ts";
import { similarity } from "../classify/classify.ts";
import { statementsOf } from "../person/statements.ts";
import { type Question, requestShare } from "../question/question.ts";
import type { Candidate } from "../ranking/candidates.ts";
import { logSoftmax } from "../ranking/scales.ts";
import { guessTokens } from "../ranking/traits.ts";

/** `passage` is the place of the one that it begins in. */
export type Sentence = Span & { terms: ReadonlySet<string>; tokens: number; passage: number };

const P = (name: string, value: number): number => Number(process.env[name] ?? value);
const WEIGHTS = { keyword: P("EK", 1.2), keywordBefore: P("EB", 0.25), passage: P("EP", 8), opening: 0.5, statement: P("ES", 4), statementMeaning: P("EM", 8) };

export const sentencesIn = memoise(({ text }: Memory): readonly Sentence[] => {
  let searched = 0;
  const starts = cutIntoPassages(text).map((passage) => (searched = text.indexOf(passage, searched)));
  let passage = 0;
  return sentencesOf(text).map(({ from, to }) => {
    while ((starts[passage + 1] ?? Number.POSITIVE_INFINITY) <= from) passage++;
    const sentence = text.slice(from, to);
    return { from, to, terms: new Set(analyse(sentence)), tokens: guessTokens(sentence), passage };
  });
});

/** By rarity within the memory, since the words that found it are in many of its sentences. */
function keywordScores(sentences: readonly Sentence[], terms: readonly string[]): number[] {
  const scores = sentences.map(() => 0);
  for (const term of terms) {
    const holders = [...sentences.keys()].filter((n) => sentences[n]!.terms.has(term));
    for (const n of holders) scores[n]! += rarity(holders.length, sentences.length);
  }
  return scores;
}

/** For each of the memory's sentences, the chance that it is the one. */
export function sentenceChances({ entry, memory, traits }: Candidate, question: Question): number[] {
  const { vector, setting } = question;
  const nearness = (other: Float32Array | undefined): number =>
    vector && other ? similarity(dot(vector, other), setting.vectorModel) : 0;
  const sentences = sentencesIn(memory);
  const keyword = keywordScores(
    sentences,
    question.terms.filter((term) => traits.terms.has(term)),
  );
  const passages = entry.vectors.map(nearness);
  const share = requestShare(question);
  const statements = share > 0 ? statementsOf(entry, setting.vectorModel) : [];

  const logits = sentences.map(({ from, passage }, n) => {
    const statement = statements.find((it) => it.from === from);
    const stated = statement ? statement.personal + statement.act.instruction : 0;
    const personal = stated * (WEIGHTS.statement + WEIGHTS.statementMeaning * nearness(statement?.vector));
    const asked = WEIGHTS.keyword * keyword[n]! + WEIGHTS.keywordBefore * (keyword[n - 1] ?? 0);
    return (1 - share / 2) * asked + share * personal + WEIGHTS.passage * (passages[passage] ?? 0) + (n === 0 ? WEIGHTS.opening : 0);
  });
  return logSoftmax(logits).map(Math.exp);
}
