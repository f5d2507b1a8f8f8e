import {
  analyse,
  formTerms,
  type Guess,
  guessLanguage,
  isModel,
  type Memory,
  memoise,
  type Owned,
  type Period,
  timeOf,
} from "@agent-memlab/core";
import { isNegated } from "../question/grammar.ts";
import { periodsIn, type ReadDates } from "../question/periods.ts";
import { hashOf, summariseWords } from "./word-summary.ts";

export const LINE_OVERHEAD = 8;
const ODD_SPACING = /\s{2,}|[^\S ]/g;
const CAPITALISED = /(?<![\p{L}\d])\p{Lu}\p{Ll}*(?![\p{L}\d])/gu;
const QUESTION_MARK = /[?？؟]/;
const REACTION = /^\W{0,3}(?:wow|that['’]?s|that sounds|sounds|congrat|awesome|great|cool|nice)/i;
const WIDE = /[\u2e80-\uffff]/g;
const NUMBER = /\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twice|second|third)\b/i;
const TIME =
  /\b(?:yesterday|today|tonight|tomorrow|ago|recently|since|days|weeks|months|years|(?:last|next|this|past) (?:night|week|weekend|month|year|spring|summer|autumn|fall|winter|mon|tues?|wed|thu|thurs|fri|sat|sun)|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|(?:in|of|\d) may|may \d\d?|june|july|august|september|october|november|december|(?:19|20)\d\d)\b/i;
// A capital in mid-sentence, unless it only addresses someone, as in "Thanks, Priya!" or "Hey Priya".
const NAME_INSIDE = /(?<=[\p{Ll}\d] ["“]?)(?<!\b(?:[Hh]ey|[Hh]i|[Hh]ello|[Tt]hanks|[Yy]eah|[Ww]ow) )\p{Lu}[\p{L}\d]+/u;
// At the start of a sentence every word has a capital. One that is the subject of a verb is taken for a name.
const NAME_AS_SUBJECT =
  /(?<=^|[.!?] )\p{Lu}\p{L}+(?=['’]s | (?:is|was|has|had|does|did|will|got|said|told|\p{Ll}{2,}(?:ed|s))\b)/u;
// The capital is tested first, since looking behind every character is slow.
const NAME = new RegExp(`(?=\\p{Lu})(?:${NAME_INSIDE.source}|${NAME_AS_SUBJECT.source})`, "gu");
const LOOKS_UP =
  /^\W*(?:wh(?:at|ich|o|en|ere|y)|how|do you|remind me|tell me|i (?:forg[eo]t|can['’]t remember))\b[^.!?]*[.!?]?\s*$|^[^.!?]*[?？؟]\s*$/i;

/** Chinese, Japanese and Korean take about a token per character. */
export const guessTokens = (text: string): number => text.length / 4.4 + (text.match(WIDE)?.length ?? 0) / 2;

/** What ranking reads out of a memory, whatever the question. The getters serve few questions, and read only when asked. */
export class Traits {
  /** One for each of its terms, in order and with repeats. A recall compares thousands, and strings are slow. */
  readonly hashes: readonly number[];
  /** One hash of them all. */
  readonly fingerprint: number;
  /** A guess at its price. Only the logarithm is used, so a real count would not repay its time. */
  readonly tokens: number;
  /** From -1, all about "you", to 1, all about "I". */
  readonly aboutSelf: number;
  readonly asks: boolean;
  /** Whether it is one short question and no more. */
  readonly onlyAsks: boolean;
  /** Whether it opens with "wow" or the like. */
  readonly reacts: boolean;
  readonly saidByModel: boolean;
  readonly mayBeForeign: boolean;

  readonly #memory: Memory;
  #time?: number;
  #names?: readonly string[];
  #hasTime?: boolean;
  #hasNumber?: boolean;
  #negates?: boolean;

  constructor(memory: Memory) {
    const { text } = memory;
    const { hashes, firstPerson, secondPerson, mayBeForeign } = summariseWords(text);
    this.#memory = memory;
    this.hashes = hashes;
    this.fingerprint = hashes.reduce((all, hash) => (Math.imul(all, 65599) + hash) & 0x3fffffff, 0);
    this.tokens = LINE_OVERHEAD + guessTokens(text);
    this.aboutSelf = (firstPerson - secondPerson) / (firstPerson + secondPerson + 1);
    this.asks = QUESTION_MARK.test(text);
    this.onlyAsks = text.length <= 120 && LOOKS_UP.test(text);
    this.reacts = REACTION.test(text);
    this.saidByModel = isModel(memory.speaker);
    this.mayBeForeign = mayBeForeign;
  }

  get time(): number {
    this.#time ??= timeOf(this.#memory);
    return this.#time;
  }

  /** The terms of the people, places and titles that it names. */
  get names(): readonly string[] {
    this.#names ??= analyse(this.#memory.text.match(NAME)?.join(" ") ?? "");
    return this.#names;
  }

  get hasTime(): boolean {
    this.#hasTime ??= TIME.test(this.#memory.text);
    return this.#hasTime;
  }

  get hasNumber(): boolean {
    this.#hasNumber ??= NUMBER.test(this.#memory.text);
    return this.#hasNumber;
  }

  get negates(): boolean {
    this.#negates ??= isNegated(this.#memory.text);
    return this.#negates;
  }
}

export const traitsOf = memoise((memory: Memory) => new Traits(memory));

export const holds = ({ traits }: { traits: Traits }, term: string): boolean => traits.hashes.includes(hashOf(term));

// What follows is needed for few memories.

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

export const termSetOf = memoise((memory: Memory): ReadonlySet<string> => new Set(analyse(memory.text)));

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
    new Set(analyse(memory.text).concat(formTerms(memory.text, guessFor(memory)?.language))),
);

const periodsBy = memoise((_reader: object) => memoise((_memory: Memory) => new Map<string, readonly Period[]>()));

/** The periods that a memory speaks of, measured from when it was said. */
export function periodsOf(memory: Memory, timeZone = "UTC", foreign?: ReadDates): readonly Period[] {
  const known = periodsBy(foreign ?? periodsIn)(memory);
  if (!known.has(timeZone)) known.set(timeZone, periodsIn(memory.text, traitsOf(memory).time, timeZone, foreign));
  return known.get(timeZone)!;
}
