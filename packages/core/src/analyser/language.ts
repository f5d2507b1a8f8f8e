// Detectors that count letter sequences need a few sentences, and a question has a few words. So the function words vote.
import { once } from "../memoise.ts";
import { fold, isAscii } from "./analyse.ts";
import { STOPWORDS, wordsOf } from "./english.ts";
import { ALSO_ENGLISH, FIRST_PERSON, FUNCTION_WORDS } from "./function-words.ts";

/** ISO 639's code for a language that cannot be named. Here it is also known not to be English. */
const UNDETERMINED = "und";

type Script = [assumed: string, letters: RegExp];

const SCRIPTS: Script[] = Object.entries({
  ru: /\p{sc=Cyrillic}/u,
  ar: /\p{sc=Arabic}/u,
  // A lone Greek letter is more often a symbol.
  el: /\p{sc=Greek}{2}/u,
  he: /\p{sc=Hebrew}/u,
  hi: /\p{sc=Devanagari}/u,
  ko: /\p{sc=Hangul}/u,
  ja: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  zh: /\p{sc=Han}/u,
  th: /\p{sc=Thai}/u,
  [UNDETERMINED]: /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Common}\p{M}]/u,
});
/** With what joins it into a code or an address, where it is no function word. */
const WORD = /\p{L}[\p{L}\p{M}\d_]*(?:[./@]\w+)*/gu;
const OWN_SIGNS = Object.entries({ es: /[¿¡]/, tr: /[ıİğ]/, vi: /[ơưạ-ỹ]/, ro: /[șț]/, pl: /[łąę]/, de: /ß/ });
/** Letters that English does not borrow, as it does those of "café", "naïve" and "jalapeño". */
const FOREIGN_LETTER = /[^\0-\x7féèêïñçâû]/;
/** Spellings that few English words have. */
const FOREIGN_SPELLING = /^\p{Ll}{4,}(?:[aiou]|[ao]s)$|[cst]z|ij|aa|ii|uu|kk|sch[^eo]|[éèêïñçâû]/u;

/** A short word may be an abbreviation or part of a name, so it takes two. A long one is enough alone. */
const VOTES = { faint: 0.5, short: 1, long: 2 };
const ENOUGH = { toGuess: 1, toBeSure: 2, toStopReading: 6 };
const SHORT_WORD = 3;
const MOST_WORDS = 200;

type Lists = { byLanguage: Map<string, Set<string>>; voters: Map<string, string[]> };
const ENGLISH_TOO = new Set(wordsOf(ALSO_ENGLISH));
const OF_ONESELF = new Set(wordsOf(FIRST_PERSON));

const listsOf = once((): Lists => {
  const { byLanguage, voters }: Lists = { byLanguage: new Map(), voters: new Map() };
  for (const [language, list] of Object.entries(FUNCTION_WORDS)) {
    const words = wordsOf(list);
    // People leave accents out. In Vietnamese, what is left is another word.
    byLanguage.set(language, new Set(language === "vi" ? words : words.concat(wordsOf(fold(list)))));
    for (const word of byLanguage.get(language)!) voters.set(word, [...(voters.get(word) ?? []), language]);
  }
  return { byLanguage, voters };
});

export const isFunctionWord = (word: string, language: string): boolean =>
  listsOf().byLanguage.get(language)?.has(word.toLowerCase()) === true;

/** Among such words, those in Latin letters are mostly names, or English. */
export const hasOwnScript = (language: string): boolean => /^\P{sc=Latin}/u.test(FUNCTION_WORDS[language] ?? "");

export const isFirstPerson = (word: string, language: string): boolean =>
  OF_ONESELF.has(word.toLowerCase()) && isFunctionWord(word, language);

type Tally = {
  english: number;
  others: Map<string, number>;
  /** The most that any one of them has. */
  rival: number;
  /** For no language in particular. */
  bySpelling: number;
  script?: Script;
  inScript: number;
  /** Whether any word could not be English. "Ben is in Paris" is good Dutch, and proves nothing. */
  hasProof: boolean;
};

function votesOf(word: string, lower: string, isFirst: boolean): number {
  if (/^[a-z]$/.test(lower)) return 0;
  if (ENGLISH_TOO.has(lower)) return VOTES.faint;
  return word.length > SHORT_WORD && (isFirst || word === lower) ? VOTES.long : VOTES.short;
}

function voteFor(languages: readonly string[], votes: number, tally: Tally): void {
  for (const language of languages) {
    const total = (tally.others.get(language) ?? 0) + votes;
    tally.others.set(language, total);
    tally.rival = Math.max(tally.rival, total);
  }
}

function countWord(word: string, isFirst: boolean, tally: Tally): void {
  const lower = word.toLowerCase();
  const languages = listsOf().voters.get(lower);
  if (STOPWORDS.has(lower)) {
    tally.english += languages ? VOTES.short : VOTES.long;
    if (languages) voteFor(languages, VOTES.short, tally);
    return;
  }
  if (languages) {
    const votes = votesOf(word, lower, isFirst);
    tally.hasProof ||= votes >= VOTES.short;
    voteFor(languages, votes, tally);
  }
  const isPlain = isAscii(word);
  const script = isPlain ? undefined : SCRIPTS.find(([, letters]) => letters.test(word));
  if (script) {
    tally.inScript += VOTES.long;
    tally.hasProof = true;
    // Japanese has words in Han characters alone.
    if (tally.script?.[0] !== "ja") tally.script = script;
  } else if (!isPlain && word.length > 1 && FOREIGN_LETTER.test(lower)) {
    tally.bySpelling += word === lower ? VOTES.long : VOTES.faint;
    tally.hasProof ||= word === lower;
  } else if (!languages && FOREIGN_SPELLING.test(word)) tally.bySpelling += VOTES.faint;
}

/** Most texts are English, and show it within a few words. */
const isPlainlyEnglish = ({ english, rival, bySpelling, inScript }: Tally): boolean =>
  english >= ENOUGH.toStopReading + rival + bySpelling + inScript;

function leadOf({ others, script, inScript }: Tally, text: string): [language: string, votes: number] {
  let [lead, votes] = [UNDETERMINED, 0];
  for (const other of others) if (other[1] > votes) [lead, votes] = other;
  if (script && votes <= 2 * inScript) return [script[1].test(FUNCTION_WORDS[lead] ?? "") ? lead : script[0], votes];
  const signed = OWN_SIGNS.find(([, signs]) => signs.test(text))?.[0];
  if (signed && (others.get(signed) ?? 0) + VOTES.long > votes) return [signed, votes];
  return [lead, votes];
}

/** An ISO 639-1 code, or "und" for some language other than English. */
export type Guess = { language: string; isSure: boolean };

/** The language that a text is mostly in. Undefined where nothing tells, as with a name. English wins a tie. */
export function guessLanguage(text: string): Guess | undefined {
  const tally: Tally = { english: 0, others: new Map(), rival: 0, bySpelling: 0, inScript: 0, hasProof: false };
  if (text.includes("¿")) Object.assign(tally, { bySpelling: VOTES.long, hasProof: true });
  // Not `matchAll`, which copies the pattern for each text.
  WORD.lastIndex = 0;
  for (let read = 0; read < MOST_WORDS; read++) {
    const word = WORD.exec(text)?.[0];
    if (word === undefined) break;
    countWord(word, read === 0, tally);
    if (isPlainlyEnglish(tally)) return { language: "en", isSure: true };
  }
  const [language, votes] = leadOf(tally, text);
  const foreign = votes + tally.bySpelling + tally.inScript;
  if (foreign > tally.english && foreign >= ENOUGH.toGuess)
    return { language, isSure: tally.hasProof && foreign >= ENOUGH.toBeSure };
  return tally.english > 0 ? { language: "en", isSure: true } : undefined;
}

/** Only where it is sure. A guess may add terms to a text, and must take nothing from it. */
export function languageOf(text: string): string | undefined {
  const guess = guessLanguage(text);
  return guess?.isSure ? guess.language : undefined;
}

const isProof = (word: string): boolean =>
  listsOf().voters.has(word) && !STOPWORDS.has(word) && votesOf(word, word, true) >= VOTES.short;

/** If this is false of each word of a text, `languageOf` gives English or nothing. */
export const mayBeForeign = (text: string): boolean =>
  !isAscii(text) || (text.toLowerCase().match(/[a-z]+/g) ?? []).some(isProof);

export const isForeign = (language: string | undefined): language is string =>
  language !== undefined && language !== "en";

export const isEnglishOnly = (languages: readonly string[] | undefined): boolean =>
  languages?.every((language) => language === "en") === true;

/** Whether a model that knows these languages, or all, can read this one. A text that shows none is given the benefit. */
export function canRead(languages: readonly string[] | undefined, language: string | undefined): boolean {
  // A model of many languages lists them, and a short text is too easily taken for a neighbour's.
  return !isEnglishOnly(languages) || !isForeign(language);
}

export const isReadable = (text: string, languages: readonly string[] | undefined): boolean =>
  canRead(languages, languageOf(text));
