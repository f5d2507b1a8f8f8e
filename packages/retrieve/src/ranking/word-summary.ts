// In a large store nearly every candidate is new, and reading its words is most of what ranking does. But most of the
// words have been met before. So one pass over the characters looks each up, and makes no string of it.
import { codeTerms, isAscii, mayBeForeign, wordTerms } from "@agent-memlab/core";
import { WordTable } from "./word-table.ts";

export type WordSummary = {
  /** Of the terms that `analyse` gives, in its order. */
  hashes: number[];
  firstPerson: number;
  secondPerson: number;
  /** If false, `languageOf` gives English or nothing. */
  mayBeForeign: boolean;
};

const FIRST_PERSON = /\b(?:i|me|my|we|our)\b/gi;
const SECOND_PERSON = /\b(?:you|your)\b/gi;

/** 30 bits, which every engine holds without an allocation. Two terms share them once in a billion times. */
export function hashOf(term: string): number {
  let hash = 0;
  for (let i = 0; i < term.length; i++) hash = Math.imul(hash ^ term.charCodeAt(i), 0x9e3779b1) + 1;
  return hash >>> 2;
}

const emptySummary = (): WordSummary => ({ hashes: [], firstPerson: 0, secondPerson: 0, mayBeForeign: false });

/** The plain way, for any text. */
function addText(summary: WordSummary, text: string): WordSummary {
  for (const term of wordTerms(text)) summary.hashes.push(hashOf(term));
  summary.firstPerson += text.match(FIRST_PERSON)?.length ?? 0;
  summary.secondPerson += text.match(SECOND_PERSON)?.length ?? 0;
  summary.mayBeForeign ||= mayBeForeign(text);
  return summary;
}

function addCodes(summary: WordSummary, text: string): WordSummary {
  for (const term of codeTerms(text)) summary.hashes.push(hashOf(term));
  return summary;
}

// For each character of ASCII that can be part of a word: five bits that tell it from the others, or `NOT_A_LETTER`.
const LETTER = 0b11111;
const CAPITAL = 32;
const NOT_A_LETTER = 64;
const SYMBOLS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[a-z]/i.test(character)) return (code & LETTER) | (character < "a" ? CAPITAL : 0);
  return character === "'" ? LETTER : /\w/.test(character) ? NOT_A_LETTER : 0;
});
/** The letters that fit in a key of two 30-bit numbers. */
const LONGEST_KEY = 12;

// What the table holds of a word, beside the hash of its term.
const HAS_TERM = 1;
const IS_FIRST_PERSON = 2;
const IS_SECOND_PERSON = 4;
const MAY_BE_FOREIGN = 8;

const knownWords = new WordTable();

/** Gives the word's slot. It gets none if its flags could not tell all, as with the two terms of "o'clock". */
function learn(word: string, high: number, low: number): number | undefined {
  const { hashes, firstPerson, secondPerson, mayBeForeign } = addText(emptySummary(), word);
  if (Math.max(hashes.length, firstPerson, secondPerson) > 1) return undefined;
  const flags =
    hashes.length * HAS_TERM +
    firstPerson * IS_FIRST_PERSON +
    secondPerson * IS_SECOND_PERSON +
    Number(mayBeForeign) * MAY_BE_FOREIGN;
  return knownWords.add(high, low, hashes[0] ?? 0, flags);
}

function addKnown(summary: WordSummary, slot: number): void {
  const flags = knownWords.flagsAt(slot);
  if (flags & HAS_TERM) summary.hashes.push(knownWords.hashAt(slot));
  if (flags & IS_FIRST_PERSON) summary.firstPerson++;
  if (flags & IS_SECOND_PERSON) summary.secondPerson++;
  if (flags & MAY_BE_FOREIGN) summary.mayBeForeign = true;
}

export function summariseWords(text: string): WordSummary {
  const summary = emptySummary();
  if (!isAscii(text)) return addCodes(addText(summary, text), text);

  let mayHoldCode = false;
  for (let at = 0; at < text.length; at++) {
    const from = at;
    let high = 0;
    let low = 0;
    let oddities = 0;
    for (; at < text.length; at++) {
      const symbol = SYMBOLS[text.charCodeAt(at)]!;
      if (symbol === 0) break;
      oddities |= symbol & (at === from ? NOT_A_LETTER : NOT_A_LETTER | CAPITAL);
      high = (high << 5) | (low >> 25);
      low = ((low << 5) | (symbol & LETTER)) & 0x3fffffff;
    }
    if (at === from) continue;
    // Every code has a digit, an underscore or a capital inside.
    mayHoldCode ||= oddities !== 0;
    const hasKey = (oddities & NOT_A_LETTER) === 0 && at - from <= LONGEST_KEY;
    const slot = hasKey ? (knownWords.find(high, low) ?? learn(text.slice(from, at), high, low)) : undefined;
    if (slot === undefined) addText(summary, text.slice(from, at));
    else addKnown(summary, slot);
  }
  return mayHoldCode ? addCodes(summary, text) : summary;
}
