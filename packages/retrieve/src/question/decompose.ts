import { analyse } from "@agent-memlab/core";
import { AUXILIARY, QUESTION_WORD } from "./grammar.ts";
import { carrySubject } from "./subject.ts";

/** Each sub-question costs an embedding and a search, so any further ones stay joined to the last. */
const MOST_PARTS = 8;

const PREPOSITION = "(?:about|after|around|as of|at|by|during|for|from|in|of|on|since|to|under|until|with)";
// "Suggest a book" is a request. "My reading list" and "watch and recommend to Tom" are not.
const REQUEST =
  "(?:please )?(?:(?:tell|remind|show|give) (?:me|us)|(?:list|describe|explain|summari[sz]e|suggest|recommend) (?:an?|the|my|our|his|her|their|all|some\\w*|what|how|why))";
const SUBJECT_WORD = "(?:i|you|he|she|it|we|they|there|my|your|his|her|our|their|the)";
const OPENER = `(?:(?:${PREPOSITION} )?${QUESTION_WORD}|${REQUEST}|${AUXILIARY} ${SUBJECT_WORD})\\b`;

const OPENS_QUESTION = new RegExp(`^${OPENER}`, "i");
const OPENS_WITH_NAME = new RegExp(`^${AUXILIARY} \\p{Lu}`, "u");
const ASKS = new RegExp(`[?？؟]|\\b(?:${QUESTION_WORD}|${REQUEST})\\b|^${AUXILIARY}\\b`, "i");
const RELATIVE_CLAUSE = new RegExp(
  `^(?:which|who|whose|where|when)\\b(?! do| did| ${AUXILIARY} (?:i|we|my|our)\\b)`,
  "i",
);
const OPEN_RANGE = /\bbetween\b(?!.* and )/i;
const POINTS_BACK = /\b(?:it|its|that|this|those|these|there|then|one|ones|so)\b/i;
const ENDS_UNFINISHED = new RegExp(`\\b${QUESTION_WORD}$`, "i");

const LINK = "(?:and also|and then|and|also|but|plus|as well as|&)";
// A quotation is matched only so that no cut falls inside it.
const CUT = new RegExp(
  `(?<quotation>"[^"]{0,200}"|“[^”]{0,200}”)|(?<stop>(?<=[?؟]) |(?<=？) ?)(?:${LINK},? )?|(?:[,;.!]? ${LINK},?|[,;!]|(?<!\\b\\w)\\.) `,
  "gi",
);

type Clause = { from: number; to: number };

const opensQuestion = (text: string): boolean => OPENS_QUESTION.test(text) || OPENS_WITH_NAME.test(text);

/** "Bonnie and Clyde" is not cut, because what follows the "and" does not begin a question. */
function partsOf(text: string): Clause[] {
  const parts: Clause[] = [{ from: 0, to: text.length }];
  for (const { 0: cut, index, groups } of text.matchAll(CUT)) {
    const last = parts.at(-1)!;
    const rest = text.slice(index + cut.length, index + cut.length + 40);
    // After a bare comma, "which" and "where" go on describing what came before.
    const describes = cut === ", " && RELATIVE_CLAUSE.test(rest);
    const closesRange = cut === " and " && OPEN_RANGE.test(text.slice(Math.max(last.from, index - 200), index));
    if (groups!.stop === undefined && (groups!.quotation || describes || closesRange || !opensQuestion(rest))) continue;
    if (parts.length === 4 * MOST_PARTS) break;
    last.to = index;
    parts.push({ from: index + cut.length, to: text.length });
  }
  return parts;
}

/** "And why?" or "and does she like it?" has nothing of its own to search for. */
function leansOnEarlier(clause: string): boolean {
  const terms = analyse(clause).length;
  return terms === 0 || (terms <= 2 && POINTS_BACK.test(clause));
}

/** Splits a compound question where a new question begins. A single question comes back as it is. */
export function decompose(question: string): string[] {
  const text = question.trim().replace(/\s+/g, " ");
  const questions: Clause[] = [];
  for (const part of partsOf(text)) {
    const last = questions.at(-1);
    const earlier = last ? text.slice(last.from, last.to) : "";
    const clause = text.slice(part.from, part.to);
    const standsAlone =
      ASKS.test(earlier) && !ENDS_UNFINISHED.test(earlier) && ASKS.test(clause) && !leansOnEarlier(clause);
    if (!last || (standsAlone && questions.length < MOST_PARTS)) questions.push(part);
    else last.to = part.to;
  }
  return questions.length === 1
    ? [question]
    : [...new Set(carrySubject(questions.map(({ from, to }) => text.slice(from, to))))];
}
