import {
  analyse,
  type Forms,
  fold,
  formsOf,
  guessLanguage,
  hasForms,
  inflectedWordsIn,
  isAscii,
  isFirstPerson,
  isForeign,
  isFunctionWord,
  UNSPACED_ALPHABET,
} from "@agent-memlab/core";

/** What a question is searched by. */
export type Keywords = {
  /** Its terms, in order. */
  phrase: string[];
  /** For the terms that are matched by their stem and pieces too. */
  forms: Map<string, Forms>;
  /** Function words of the language that it may be in. "Die" might yet be the English verb. */
  doubtful: Set<string>;
  firstPerson: boolean;
};

/** A pasted page says what it wants at its start or its end. */
const LONGEST = 4000;
// Not inside a code or an address, such as "de.example.org".
const WORD = /(?<![\p{L}\p{M}\d_]|\w[./@])[\p{L}\p{M}]+(?![\p{L}\p{M}\d_]|[./@]\w)/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const CAPITAL = /^\p{Lu}/u;
const IN_MID_SENTENCE = /[\p{L}\d,] $/u;

let segmenter: Intl.Segmenter | undefined;

/** Only questions are segmented. The dictionaries differ between runtimes, so no stored term may depend on them. */
function wordsOf(run: string): string[] {
  if (!UNSPACED.test(run)) return [run];
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}

function withoutFunctionWords(text: string, language: string): string {
  const rest = text.replace(WORD, (run, at: number) => {
    const mayBeName = CAPITAL.test(run) && IN_MID_SENTENCE.test(text.slice(Math.max(0, at - 2), at));
    if (mayBeName && /\p{Ll}/u.test(text)) return run;
    return wordsOf(run)
      .map((word) => (isFunctionWord(word, language) ? " " : UNSPACED_ALPHABET.test(word) ? ` ${word} ` : word))
      .join("");
  });
  return /[\p{L}\d]/u.test(rest) ? rest : text;
}

export function keywordsOf(whole: string, guess = guessLanguage(whole)): Keywords {
  const language = guess?.isSure ? guess.language : undefined;
  // Plain English has no forms, and `analyse` drops its function words.
  if (language === "en" && isAscii(whole))
    return { phrase: analyse(whole), forms: new Map(), doubtful: new Set(), firstPerson: false };
  const ends =
    isForeign(language) && whole.length > LONGEST
      ? `${whole.slice(0, LONGEST / 2)} ${whole.slice(-LONGEST / 2)}`
      : whole;
  const text = isForeign(language) ? withoutFunctionWords(ends, language) : whole;
  const forms = new Map<string, Forms>();
  const unlisted: string[] = [];
  for (const word of inflectedWordsIn(text)) {
    // A few bare keywords may be in any language.
    if (language !== undefined && !hasForms(word, language)) continue;
    const term = UNSPACED_ALPHABET.test(word) ? undefined : analyse(word)[0];
    // "Mẹ" is a mother in Vietnamese, though "me" is no term.
    if (term === undefined && word.length > 1 && hasForms(word, language)) unlisted.push(fold(word));
    forms.set(term ?? fold(word), formsOf(word, language));
  }
  const isDoubtful = (word: string): boolean =>
    guess?.isSure === false && !CAPITAL.test(word) && isFunctionWord(word, guess.language);
  return {
    phrase: analyse(text.replace(new RegExp(UNSPACED_ALPHABET, "gu"), " ")).concat(unlisted),
    forms,
    doubtful: new Set(analyse(text.match(WORD)?.filter(isDoubtful).join(" ") ?? "")),
    firstPerson:
      isForeign(language) && (ends.match(WORD) ?? []).flatMap(wordsOf).some((word) => isFirstPerson(word, language)),
  };
}
