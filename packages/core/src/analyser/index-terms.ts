import { analyse, isAscii } from "./analyse.ts";
import { guessLanguage, hasOwnScript, isFunctionWord } from "./language.ts";
import { formsOf, isForm } from "./word-forms.ts";

/** A run of letters in one kind of script. Chinese, Japanese and Korean are matched by pairs of characters already. */
const WORD =
  /(?:[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}](?<=[\p{L}\p{M}]))+|(?:[\p{L}\p{M}](?<![\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]))+/gu;
const OTHER_SCRIPT = /[^\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}]/u;
const LATIN = /^\p{sc=Latin}/u;
/** With no other clue, a word this long is likelier to be a compound than to be English. */
const LONG_WORD = 12;

/** Whether a word is matched by its forms too. English words are not: their stemmer and the model do that work. */
export function hasForms(word: string, language: string | undefined): boolean {
  if (!LATIN.test(word)) return true;
  if (language === undefined || hasOwnScript(language)) return word.length >= LONG_WORD || !isAscii(word);
  return language !== "en";
}

/** The words of a text that may have forms. */
export const inflectedWordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** The stems and pieces of a text's words. */
export function formTerms(text: string, language = guessLanguage(text)?.language): string[] {
  if (language === "en" && (isAscii(text) || !OTHER_SCRIPT.test(text))) return [];
  const terms: string[] = [];
  for (const word of inflectedWordsIn(text)) {
    if (!hasForms(word, language) || (language && isFunctionWord(word, language))) continue;
    const { stem, pieces } = formsOf(word, language);
    if (stem) terms.push(stem);
    for (const piece of pieces) terms.push(piece);
  }
  return terms;
}

/** The terms under which a store files a text, with repeats. */
export const indexTerms = (text: string): string[] => analyse(text).concat(formTerms(text));

/** For BM25. Forms come last and are left out, or a few foreign memories would change the mean length for all. */
export const lengthOf = (terms: readonly string[]): number =>
  terms.findLastIndex((term, n) => n === 0 || !isForm(term)) + 1;
