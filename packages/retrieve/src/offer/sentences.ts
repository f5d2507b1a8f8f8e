// Which sentences of a long memory hold what a question needs.
import { rarity } from "../bm25.ts";
import { nearness } from "../person/bearing.ts";
import { statementsOf } from "../person/statements.ts";
import { type Question, requestShare } from "../question/question.ts";
import type { Candidate } from "../ranking/candidates.ts";
import { strengthIn } from "../ranking/forms.ts";
import { logSoftmax } from "../ranking/scales.ts";
import { type Sentence, sentencesIn } from "../ranking/sentences.ts";
import { termSetOf } from "../ranking/traits.ts";

/** Set by trial, on requests and on questions about articles. Similarities are small numbers, so theirs are large. */
const WEIGHTS = { keyword: 1.2, keywordBefore: 0.25, passage: 8, opening: 0.5, statement: 4, statementMeaning: 8 };

/** By rarity within the memory, since the words that found it are in many of its sentences. */
function keywordScores(sentences: readonly Sentence[], terms: readonly string[], question: Question): number[] {
  const scores = sentences.map(() => 0);
  for (const term of terms) {
    const strengths = sentences.map((sentence) => strengthIn(sentence.terms, term, question));
    const holders = strengths.reduce((sum, strength) => sum + strength, 0);
    const weight = rarity(Math.max(1, holders), sentences.length);
    for (const [n, strength] of strengths.entries()) scores[n]! += weight * strength;
  }
  return scores;
}

/** For each of the memory's sentences, the chance that it is the one. */
export function sentenceChances({ entry, memory }: Candidate, question: Question): number[] {
  const sentences = sentencesIn(memory);
  const keyword = keywordScores(
    sentences,
    question.terms.filter((term) => question.forms.has(term) || termSetOf(memory).has(term)),
    question,
  );
  const passages = entry.vectors.map((vector) => nearness(vector, question));
  const share = requestShare(question);
  const statements = share > 0 ? statementsOf(entry, question.setting.vectorModel) : [];

  const logits = sentences.map(({ from, passage }, n) => {
    const statement = statements.find((it) => it.from === from);
    const stated = statement ? statement.personal + statement.act.instruction : 0;
    const personal = stated * (WEIGHTS.statement + WEIGHTS.statementMeaning * nearness(statement?.vector, question));
    const asked = WEIGHTS.keyword * keyword[n]! + WEIGHTS.keywordBefore * (keyword[n - 1] ?? 0);
    return (
      (1 - share / 2) * asked +
      share * personal +
      WEIGHTS.passage * (passages[passage] ?? 0) +
      (n === 0 ? WEIGHTS.opening : 0)
    );
  });
  return logSoftmax(logits).map(Math.exp);
}
