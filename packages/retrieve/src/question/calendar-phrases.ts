// The runtime knows how every language writes "last week" and "March". chrono-node lacks those in many.
import { fold, type Period } from "@agent-memlab/core";
import { latestMonth, type ReadDates, shifted } from "./periods.ts";

type Phrase = [words: string, read: (anchor: Date) => Period[]];

const UNITS = ["day", "week", "month", "year"] as const;
/** Only the past, since the word for "tomorrow" is often that for "morning" too. */
const STEPS = Array.from({ length: 12 }, (_, n) => -1 - n);
/** Elsewhere a month's name is declined, or is a common word, as "ocak" is a stove in Turkish. */
const PLAIN_MONTHS = new Set(["de", "fr", "it", "nl", "pt", "sv"]);
const UNSPACED = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Thai}]/u;
const ARTICLE = /^(?:el|la|l’) ?/;

function phrasesOf(language: string): Phrase[] {
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  const month = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
  const past = UNITS.flatMap((unit) =>
    STEPS.map((steps): Phrase => [relative.format(steps, unit), (anchor) => [shifted(unit, steps, anchor)]]),
  );
  const months = Array.from(
    { length: PLAIN_MONTHS.has(language) ? 12 : 0 },
    (_, n): Phrase => [month.format(Date.UTC(2000, n)), (anchor) => latestMonth(n, anchor)],
  );
  return [...past, ...months];
}

function patternOf(words: string): RegExp {
  const bare = fold(words.replace(ARTICLE, ""));
  const escaped = bare.replace(/[.()]/g, "\\$&").replace(/\s/g, UNSPACED.test(words) ? "\\s?" : "\\s");
  const letter = UNSPACED.test(words) ? "\\d" : "[\\p{L}\\p{M}\\d]";
  return new RegExp(`(?<!${letter})${escaped}(?!${letter})`, "u");
}

/** Undefined where the runtime lacks the language. */
export function phraseReaderFor(language: string): ReadDates | undefined {
  if (Intl.RelativeTimeFormat.supportedLocalesOf(language).length === 0) return undefined;
  const patterns = phrasesOf(language).map(([words, read]) => [patternOf(words), read] as const);
  return (text, anchor) => {
    const folded = fold(text);
    return patterns.flatMap(([pattern, read]) => (pattern.test(folded) ? read(new Date(anchor)) : []));
  };
}
