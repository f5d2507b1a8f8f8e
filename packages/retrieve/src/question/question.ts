import { analyse, type Period } from "@agent-memlab/core";
import { periodsIn } from "./periods.ts";
import { namesMislead, speakersIn } from "./speakers.ts";

/** A sub-question. It has no vector when recall is by keyword alone. */
export type Query = { text: string; vector?: Float32Array };

/** What ranking reads out of a query. */
export type Question = Query & {
  /** Distinct, and without names that would mislead, unless there is nothing else. */
  terms: string[];
  /** For each term, those that come straight after it. */
  successors: Map<string, Set<string>>;
  /** The terms of its codes, numbers and proper names. */
  identifiers: Set<string>;
  /** True of bare keywords and of languages other than English, where the words are a better guide than the model. */
  literal: boolean;

  /** The speakers that it is about, and the terms of their names. */
  speakers: string[];
  nameTerms: string[];
  aboutAsker: boolean;
  asksWhatModelSaid: boolean;
  /** How many people speak in the memories that it is put to. */
  voices: number;

  periods: Period[];
  timeZone: string | undefined;
  /** The kinds of answer that it asks for. */
  wants: Record<"time" | "number" | "name" | "overview" | "advice", boolean>;
};

// A pasted page says what it wants at its start or its end.
const MOST_TERMS = 128;
const MOST_PERIODS = 6;
// About half the words of an English sentence are stopwords, and yield no term.
const LITERAL_TERMS_PER_WORD = 0.8;

const WANTS_TIME =
  /(?:^|[.?!,] )when\b|\bhow long\b|\b(?:what|which) (?:year|month|date|day)|\bhow many (?:days|weeks|months|years)/i;
const WANTS_NUMBER = /\bhow (?:many|much|old|long)\b/i;
const WANTS_NAME = /\b(?:where|who|which|names?|called)\b/i;
const WANTS_OVERVIEW = /\b(?:summar(?:y|i[sz]e)|recap|overview)\b/i;
const WANTS_ADVICE =
  /\b(?:suggest|recommend|advice|tips?|ideas|help me|show me|should (?:i|we)|(?:i|we) should|how (?:can|do) (?:i|we))\b/i;
const IDENTIFIER = /\b[A-Za-z]{0,20}\d\w*|(?<=\p{Ll} ["“]?)\p{Lu}\p{L}+/gu;

function successorsIn(phrase: readonly string[]): Map<string, Set<string>> {
  const successors = new Map<string, Set<string>>();
  for (let i = 1; i < phrase.length; i++) {
    successors.set(phrase[i - 1]!, (successors.get(phrase[i - 1]!) ?? new Set<string>()).add(phrase[i]!));
  }
  return successors;
}

export function readQuestion(
  { text, vector }: Query,
  now: number,
  everyone: readonly string[],
  timeZone?: string,
): Question {
  const { speakers, names, asksWhatModelSaid } = speakersIn(text, everyone);
  const nameTerms = [...new Set(analyse(names.join(" ")))];
  const phrase = analyse(text);
  const terms = [...new Set(phrase)].filter((term) => !(namesMislead(everyone) && nameTerms.includes(term)));
  terms.splice(MOST_TERMS / 2, terms.length - MOST_TERMS);
  return {
    text,
    vector,
    terms: terms.length > 0 ? terms : nameTerms,
    successors: successorsIn(phrase),
    identifiers: new Set(analyse(text.match(IDENTIFIER)?.join(" ") ?? "")),
    literal: phrase.length > LITERAL_TERMS_PER_WORD * text.split(" ").length,
    speakers,
    nameTerms,
    aboutAsker: !asksWhatModelSaid && /\b(?:i|my)\b/i.test(text),
    asksWhatModelSaid,
    voices: everyone.length,
    periods: periodsIn(text, now, timeZone).slice(0, MOST_PERIODS),
    timeZone,
    wants: {
      time: WANTS_TIME.test(text),
      number: WANTS_NUMBER.test(text),
      name: WANTS_NAME.test(text),
      overview: WANTS_OVERVIEW.test(text),
      advice: !asksWhatModelSaid && WANTS_ADVICE.test(text),
    },
  };
}
