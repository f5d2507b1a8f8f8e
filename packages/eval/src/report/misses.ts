import { ORACLE } from "../arms/arm.ts";
import { spanOf } from "../evidence.ts";
import type { Miss, Quote } from "./report.ts";
import type { QuestionResult } from "./summarise.ts";

const MOST_MISSES = 12;
const QUOTE_LENGTH = 400;

const recallOf = (result: QuestionResult, arm: string): number => result.outcomes.get(arm)!.recall.at(-1)!;

const cut = (text: string): string =>
  text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH).toWellFormed()}…` : text;

function quote({ conversation }: QuestionResult, id: string): Quote {
  const { speaker, at, text } = conversation.memories.find((memory) => memory.id === id)!;
  return { id, speaker, at, text: cut(text) };
}

/** Where an arm fell furthest behind the oracle at the largest budget. Of equals, those that other arms solved lead. */
export function worstMisses(results: readonly QuestionResult[], arm: string): Miss[] {
  return results
    .map((result) => ({
      result,
      shortfall: recallOf(result, ORACLE) - recallOf(result, arm),
      betterArms: [...result.outcomes.keys()].filter(
        (other) => other !== ORACLE && recallOf(result, other) > recallOf(result, arm),
      ),
    }))
    .filter(({ shortfall }) => shortfall > 0)
    .sort((a, b) => b.shortfall - a.shortfall || b.betterArms.length - a.betterArms.length)
    .slice(0, MOST_MISSES)
    .map(({ result, betterArms }) => {
      const { missed, leaders } = result.outcomes.get(arm)!;
      return {
        arm,
        conversation: result.conversation.id,
        question: result.question.text,
        category: result.question.category,
        recall: recallOf(result, arm),
        missed: missed.map(({ id, rank, excerpt }) => ({
          ...quote(result, id),
          rank,
          span: spanOf(result.question, id),
          excerpt: excerpt && cut(excerpt),
        })),
        leaders: leaders.map((id) => quote(result, id)),
        betterArms,
      };
    });
}
