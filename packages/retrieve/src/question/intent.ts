import { analyse, memoise } from "@agent-memlab/core";
import { type Chances, classify } from "../classify/classify.ts";
import { type Example, TASKS } from "../classify/tasks.ts";
import type { VectorModel } from "../classify/vector-model.ts";
import { AUXILIARY, QUESTION_WORD } from "./grammar.ts";
import type { Query } from "./question.ts";

/** What a message wants of memory. The chances add up to 1. */
export type Intent = Chances<"intent">;

/** What the examples cannot teach, because it depends on who speaks here, or on what day it is. */
type Clues = { terms: readonly string[]; literal: boolean; namesSpeaker: boolean; namesDate: boolean };

const ASKS_ABOUT_OTHERS = new RegExp(
  `^\\W*(?:\\w+ )?(?:${QUESTION_WORD}|${AUXILIARY})\\b(?!.*\\b(?:i|me|my|we|our)\\b)`,
  "is",
);
/** A new wording may bring this many words that no example has. More are a subject. */
const NEW_WORDS = 3;

const vocabularyOf = memoise((examples: Example[]) => new Set(examples.flatMap(({ text }) => analyse(text))));

/** From 1, for "What have we talked about?", towards 0, for "What have we said about my thesis, its method and its budget?" */
function lacksSubject(terms: readonly string[], examples: Example[]): number {
  const unknown = terms.filter((term) => !vocabularyOf(examples).has(term)).length;
  return 0.5 ** Math.max(0, unknown - NEW_WORDS);
}

/** Whatever the clues rule out is taken for a question about the past, which is ranked with the fewest assumptions. */
export function intentOf(
  query: Query,
  model: VectorModel | undefined,
  { terms, literal, namesSpeaker, namesDate }: Clues,
): Intent {
  const read = classify("intent", query, model);
  // Of bare keywords that no example has, the words alone can tell nothing.
  const isUnread = literal && !query.vector && !terms.some((term) => vocabularyOf(TASKS.intent.request).has(term));
  if (isUnread) return { past: 1, request: 0, general: 0, chats: 0, latest: 0, profile: 0 };
  // No stranger has "my laptop".
  const personal = /\bmy\b/i.test(query.text) ? read.general : 0;
  const others = {
    request: namesSpeaker && ASKS_ABOUT_OTHERS.test(query.text) ? 0 : read.request + personal / 2,
    general: namesSpeaker ? 0 : read.general - personal,
    chats: namesSpeaker ? 0 : read.chats * lacksSubject(terms, TASKS.intent.chats),
    profile: namesSpeaker ? 0 : read.profile * lacksSubject(terms, TASKS.intent.profile),
    latest: namesDate && !/\b(?:today|now)\b/i.test(query.text) ? 0 : read.latest,
  };
  return { past: Object.values(others).reduce((rest, chance) => rest - chance, 1), ...others };
}
