import {
  analyse,
  formTerms,
  type Guess,
  guessLanguage,
  type Memory,
  memoise,
  type Owned,
  type Period,
  timeOf,
} from "@agent-memlab/core";
import { isNegated } from "../question/grammar.ts";
import { periodsIn, type ReadDates } from "../question/periods.ts";

/** What ranking reads out of a memory, whatever the question. */
export type Traits = {
  /** In order, with repeats. */
  terms: readonly string[];
  /** A 16-bit hash of each, and one hash of them all. A recall compares thousands of terms, and sets of strings are slow. */
  hashes: readonly number[];
  fingerprint: number;
  time: number;
  /** A guess at its price. Only the logarithm is used, so a real count would not repay its time. */
  tokens: number;
  asks: boolean;
  /** From -1, all about "you", to 1, all about "I". */
  aboutSelf: number;
};

export const LINE_OVERHEAD = 8;
const ODD_SPACING = /\s{2,}|[^\S ]/g;
const CAPITALISED = /(?<![\p{L}\d])\p{Lu}\p{Ll}*(?![\p{L}\d])/gu;
const FIRST_PERSON = /\b(?:i|me|my|we|our)\b/gi;
const SECOND_PERSON = /\b(?:you|your)\b/gi;
const NUMBER = /\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twice|second|third)\b/i;
const TIME =
  /\b(?:yesterday|today|tonight|tomorrow|ago|recently|since|days|weeks|months|years|(?:last|next|this|past) (?:night|week|weekend|month|year|spring|summer|autumn|fall|winter|mon|tues?|wed|thu|thurs|fri|sat|sun)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|(?:in|of|\d) may|may \d\d?|june|july|august|september|october|november|december|(?:19|20)\d\d)\b/i;
// A capital in mid-sentence, unless it only addresses someone, as in "Thanks, Priya!" or "Hey Priya".
const NAME_INSIDE = /(?<=[\p{Ll}\d] ["“]?)(?<!\b(?:[Hh]ey|[Hh]i|[Hh]ello|[Tt]hanks|[Yy]eah|[Ww]ow) )\p{Lu}[\p{L}\d]+/u;
// At the start of a sentence every word has a capital. One that is the subject of a verb is taken for a name.
const NAME_AS_SUBJECT =
  /(?<=^|[.!?] )\p{Lu}\p{L}+(?=['’]s | (?:is|was|has|had|does|did|will|got|said|told|\p{Ll}{2,}(?:ed|s))\b)/u;
const NAME = new RegExp(`${NAME_INSIDE.source}|${NAME_AS_SUBJECT.source}`, "gu");
const LOOKS_UP =
  /^\W*(?:wh(?:at|ich|o|en|ere|y)|how|do you|remind me|tell me|i (?:forg[eo]t|can['’]t remember))\b[^.!?]*[.!?]?\s*$|^[^.!?]*[?？؟]\s*$/i;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** A search of a short list is quicker than making a set of it. */
export const holds = ({ memory, traits }: { memory: Memory; traits: Traits }, term: string): boolean =>
  traits.terms.length < 64 ? traits.terms.includes(term) : termSetOf(memory).has(term);

/** Chinese, Japanese and Korean take about a token per character. */
export const guessTokens = (text: string): number => text.length / 4.4 + count(text, /[\u2e80-\uffff]/g) / 2;

function hashOf(term: string): number {
  let hash = 0;
  for (let i = 0; i < term.length; i++) hash = Math.imul(hash ^ term.charCodeAt(i), 0x9e3779b1) + 1;
  return hash >>> 16;
}

export const traitsOf = memoise((memory: Memory): Traits => {
  const { text } = memory;
  const terms = analyse(text);
  const hashes = terms.map(hashOf);
  const [self, other] = [count(text, FIRST_PERSON), count(text, SECOND_PERSON)];
  return {
    terms,
    hashes,
    fingerprint: hashes.reduce((all, hash) => (Math.imul(all, 65599) + hash) & 0x3fffffff, 0),
    time: timeOf(memory),
    tokens: LINE_OVERHEAD + guessTokens(text),
    asks: /[?？؟]/.test(text),
    aboutSelf: (self - other) / (self + other + 1),
  };
});

// The traits below are needed for few memories or few questions, so they are read only then.

/**
 * Equal for two memories that differ only in initial capitals, spacing or the final stop. A "not" or a digit makes
 * another fact, and so does a capital inside a word, as in a code, unless the whole text is in them.
 */
export const wordingOf = memoise(({ text, speaker = "", owner = "" }: Owned): string => {
  const plain = text
    .replace(ODD_SPACING, " ")
    .trim()
    .replace(/[.!。]$/, "");
  const folded = /\p{Ll}/u.test(plain) ? plain.replace(CAPITALISED, (word) => word.toLowerCase()) : plain.toLowerCase();
  return `${owner}\n${speaker}\n${folded}`;
});

export const termSetOf = memoise((memory: Memory): ReadonlySet<string> => new Set(traitsOf(memory).terms));

/** Null where nothing tells. */
export const guessFor = memoise(({ text }: Memory): Guess | null => guessLanguage(text) ?? null);

/** Only where it is sure. */
export function languageIn(memory: Memory): string | undefined {
  const guess = guessFor(memory);
  return guess?.isSure ? guess.language : undefined;
}

/** With the stems and pieces of its words. */
export const formSetOf = memoise(
  (memory: Memory): ReadonlySet<string> =>
    new Set(traitsOf(memory).terms.concat(formTerms(memory.text, guessFor(memory)?.language))),
);

/** The terms of the people, places and titles that a memory names. */
export const namesIn = memoise((memory: Memory): readonly string[] =>
  analyse(memory.text.match(NAME)?.join(" ") ?? ""),
);

export const hasTime = memoise((memory: Memory): boolean => TIME.test(memory.text));

export const hasNumber = memoise((memory: Memory): boolean => NUMBER.test(memory.text));

export const negates = memoise((memory: Memory): boolean => isNegated(memory.text));

/** Whether it is one short question and no more. */
export const onlyAsks = memoise(({ text }: Memory): boolean => text.length <= 120 && LOOKS_UP.test(text));

const periodsBy = memoise((_reader: object) => memoise((_memory: Memory) => new Map<string, readonly Period[]>()));

/** The periods that a memory speaks of, measured from when it was said. */
export function periodsOf(memory: Memory, timeZone = "UTC", foreign?: ReadDates): readonly Period[] {
  if (!foreign && !hasTime(memory)) return [];
  const known = periodsBy(foreign ?? periodsIn)(memory);
  if (!known.has(timeZone)) known.set(timeZone, periodsIn(memory.text, traitsOf(memory).time, timeZone, foreign));
  return known.get(timeZone)!;
}
