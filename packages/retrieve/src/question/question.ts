import { analyse, canRead, codesIn, guessLanguage, isForeign, type Period } from "@agent-memlab/core";
import type { VectorModel } from "../classify/vector-model.ts";
import { hashOf } from "../ranking/word-summary.ts";
import { dateReaderFor } from "./foreign-dates.ts";
import { isNegated } from "./grammar.ts";
import { type Intent, intentOf } from "./intent.ts";
import { type Keywords, keywordsOf } from "./keywords.ts";
import { periodsIn, type ReadDates } from "./periods.ts";
import { namesMislead, speakersIn } from "./speakers.ts";

/** A sub-question. It has no vector when recall is by keyword alone. */
export type Query = { text: string; vector?: Float32Array };

/** When, where and of whose memories a question is asked. */
export type Setting = {
  /** What dates in a question are measured from, in milliseconds. */
  now: number;
  /** The IANA name of the zone whose days are meant. UTC by default. */
  timeZone?: string;
  /** Everyone who speaks in the corpus. */
  speakers: readonly string[];
  /** The chat in which it is asked, which is not "last time". */
  session?: string;
  /** The project in which it is asked. Of the rules that were given in another, only the person's own hold. */
  project?: string;
  /** What has been learnt about the embedder's vectors. Without it, intent is read from the words alone. */
  vectorModel?: VectorModel;
};

/** What ranking reads out of a query. */
export type Question = Query & {
  setting: Setting;
  /** In place of `vector`, where the model cannot read the question. It still knows names and borrowed words. */
  roughVector?: Float32Array;
  /** Where it is sure. */
  language: string | undefined;
  intent: Intent;
  /** Distinct, and without names that would mislead, unless there is nothing else. */
  terms: string[];
  forms: Keywords["forms"];
  doubtful: Keywords["doubtful"];
  /** For each term, those that come straight after it. All are hashes. */
  successors: Map<number, Set<number>>;
  /** The terms of its codes, numbers and proper names. */
  identifiers: Set<string>;
  /** Those that are whole codes, such as 3.2.4, QX7731 or retryPayment. */
  codes: Set<string>;
  negated: boolean;
  /** True of bare keywords and of languages other than English, where the words are a better guide than the model. */
  literal: boolean;

  /** The speakers that it is about, and the terms of their names. */
  speakers: string[];
  nameTerms: string[];
  aboutAsker: boolean;
  asksWhatModelSaid: boolean;

  periods: Period[];
  /** For the dates of its language, where that is not English. */
  foreignDates?: ReadDates;
  /** The kinds of answer that it asks for. */
  wants: Record<"time" | "number" | "name" | "overview" | "several", boolean>;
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
// A plural, or the perfect tense: "Which cities…", "Where has she been?", "How many times…".
const WANTS_SEVERAL =
  /^(?:\w+ )?(?:what|which) (?:\S+ ){0,4}?\w+[^\Wsu]s (?:has|have|did|does|do|are)\b|^what are\b|^(?:what|where|who) (?:has|have)\b|\bhow many\b/i;
const IDENTIFIER = /\b[A-Za-z]{0,20}\d\w*|(?<=\p{Ll} ["“]?)\p{Lu}\p{L}+/gu;

function successorsIn(phrase: readonly number[]): Map<number, Set<number>> {
  const successors = new Map<number, Set<number>>();
  for (let i = 1; i < phrase.length; i++) {
    successors.set(phrase[i - 1]!, (successors.get(phrase[i - 1]!) ?? new Set<number>()).add(phrase[i]!));
  }
  return successors;
}

export async function readQuestion(query: Query, setting: Setting): Promise<Question> {
  const [{ text }, { now, timeZone, speakers: everyone }] = [query, setting];
  const guess = guessLanguage(text);
  const language = guess?.isSure ? guess.language : undefined;
  const vector = canRead(setting.vectorModel?.languages, language) ? query.vector : undefined;
  const { speakers, names, asksWhatModelSaid } = speakersIn(text, everyone);
  const nameTerms = [...new Set(analyse(names.join(" ")))];
  const { phrase, forms, doubtful, firstPerson } = keywordsOf(text, guess);
  const terms = [...new Set(phrase)].filter((term) => !(namesMislead(everyone) && nameTerms.includes(term)));
  terms.splice(MOST_TERMS / 2, terms.length - MOST_TERMS);
  const foreignDates = await dateReaderFor(guess?.language);
  const periods = periodsIn(text, now, timeZone, foreignDates).slice(0, MOST_PERIODS);
  const literal = isForeign(language) ? !vector : phrase.length > LITERAL_TERMS_PER_WORD * text.split(" ").length;
  return {
    text,
    vector,
    roughVector: vector ? undefined : query.vector,
    setting,
    language,
    intent: intentOf({ text, vector }, setting.vectorModel, {
      terms,
      literal,
      namesSpeaker: names.length > 0,
      namesDate: periods.length > 0,
    }),
    terms: terms.length > 0 ? terms : nameTerms,
    forms,
    doubtful,
    // Where words inflect, two keep their forms side by side only by chance. In Vietnamese, a pair is often one word.
    successors: successorsIn(!isForeign(language) || language === "vi" ? phrase.map(hashOf) : []),
    identifiers: new Set(analyse(text.match(IDENTIFIER)?.join(" ") ?? "")),
    codes: new Set(codesIn(text)),
    negated: isNegated(text),
    literal,
    speakers,
    nameTerms,
    aboutAsker: !asksWhatModelSaid && (firstPerson || /\b(?:i|my)\b/i.test(text)),
    asksWhatModelSaid,
    periods,
    foreignDates,
    wants: {
      time: WANTS_TIME.test(text),
      number: WANTS_NUMBER.test(text),
      name: WANTS_NAME.test(text),
      overview: WANTS_OVERVIEW.test(text),
      several: WANTS_SEVERAL.test(text),
    },
  };
}

/** Below this, a message is ranked as a plain question, which spares reading what each candidate states. */
const SLIGHT = 0.15;

/** How far a message is ranked as a request, from 0 to 1. */
export const requestShare = ({ intent }: Question): number =>
  Math.max(0, (intent.request + intent.profile - SLIGHT) / (1 - SLIGHT));
