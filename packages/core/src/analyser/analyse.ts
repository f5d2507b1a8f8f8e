import { stem } from "porter2";
import { codesAsTyped, hiddenParts, otherForms } from "./codes.ts";
import { BASE_FORMS, STOPWORDS } from "./english.ts";
import { normalise } from "./normalise.ts";

/** Stores record this, and rebuild their postings when it differs. Change it whenever `indexTerms` changes. */
export const ANALYSER_ID = "words-3";

const UNSPACED =
  "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{scx=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:'[a-z]+)?|\p{Extended_Pictographic}/gu;
const SCRIPT_RUN = new RegExp(`([${UNSPACED}]+)|[^${UNSPACED}]+`, "gu");
const ASCII = /^[\0-\x7f]*$/;
const LONGEST_TERM = 64;

export const isAscii = (text: string): boolean => ASCII.test(text);

// Letters that Unicode does not split into a base and an accent, as people type them without the key.
const PLAIN_SPELLINGS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  "’": "'",
};
// Accents, and the vowel points of Hebrew and Arabic. Marks in other scripts are part of the spelling.
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u0652]/g;

/** Lower case, without the accents that people may or may not type. */
export function fold(text: string): string {
  if (isAscii(text)) return text.toLowerCase();
  const decomposed = normalise(text.replaceAll("´", "'"), "NFKD");
  const bare = normalise(decomposed.replace(OPTIONAL_MARKS, ""), "NFC").toLowerCase();
  return bare.replace(/[ßæœøłđıς’]/g, (letter) => PLAIN_SPELLINGS[letter]!);
}

function addSpacedWord(word: string, terms: string[]): void {
  if (word.endsWith("n't")) return;
  // "Priya's" is about Priya, and "l'école" about an école.
  for (const part of word.replace(/'(s|m|d|re|ve|ll)$/, "").split("'")) {
    if (part === "" || STOPWORDS.has(part)) continue;
    const base = BASE_FORMS.get(part) ?? part.slice(0, LONGEST_TERM).toWellFormed();
    terms.push(/^[a-z]+$/.test(base) ? stem(base) : base);
  }
}

/** Nothing shows where these words end, so every character and every pair is a term. */
function addUnspacedRun(run: string, terms: string[]): void {
  let previous = "";
  for (const character of run) {
    terms.push(character);
    if (previous) terms.push(previous + character);
    previous = character;
  }
}

function readWord(word: string): string[] {
  const terms: string[] = [];
  if (isAscii(word)) addSpacedWord(word, terms);
  else {
    for (const [run, unspaced] of word.matchAll(SCRIPT_RUN)) (unspaced ? addUnspacedRun : addSpacedWord)(run, terms);
  }
  return terms;
}

// Stemming is most of the work, and most words have been met before. Each has its term here, or "" if it has none.
const knownWords = new Map<string, string>();
const MOST_KNOWN_WORDS = 50_000;
/** V8 holds a longer word as a view of the text that it came from, and would keep that whole text alive. */
const LONGEST_KNOWN_WORD = 12;

function addWord(word: string, terms: string[]): void {
  const known = knownWords.get(word);
  if (known !== undefined) {
    if (known !== "") terms.push(known);
    return;
  }
  const found = readWord(word);
  for (const term of found) terms.push(term);
  if (knownWords.size === MOST_KNOWN_WORDS) knownWords.clear();
  if (word.length <= LONGEST_KNOWN_WORD && found.length <= 1) knownWords.set(word, found[0] ?? "");
}

export function wordTerms(text: string): string[] {
  const terms: string[] = [];
  for (const word of fold(text).match(WORD) ?? []) addWord(word, terms);
  return terms;
}

/** What a text's codes add to the terms of its words. */
export function codeTerms(text: string): string[] {
  const terms: string[] = [];
  for (const code of codesAsTyped(text)) {
    for (const form of otherForms(code)) terms.push(form);
    for (const part of hiddenParts(code)) addWord(part, terms);
  }
  return terms;
}

/** The terms by which a text is indexed and searched, in order and with repeats. Those of its codes come last. */
export function analyse(text: string): string[] {
  const terms = wordTerms(text);
  for (const term of codeTerms(text)) terms.push(term);
  return terms;
}

/** For each code in a text, the term that stands for the whole of it. */
export const codesIn = (text: string): string[] =>
  codesAsTyped(text).flatMap((code) => otherForms(code)[0] ?? analyse(code)[0] ?? []);
