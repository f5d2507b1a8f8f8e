// chrono-node reads the dates of other languages. Each of its locales is loaded when a question first needs it.
import { DAY, isForeign } from "@agent-memlab/core";
import type { Chrono, ParsedResult } from "chrono-node";
import { phraseReaderFor } from "./calendar-phrases.ts";
import { type ReadDates, shifted } from "./periods.ts";

const LOCALES: Record<string, () => Promise<{ casual: Chrono }>> = {
  ar: () => import("chrono-node/ar"),
  de: () => import("chrono-node/de"),
  es: () => import("chrono-node/es"),
  fi: () => import("chrono-node/fi"),
  fr: () => import("chrono-node/fr"),
  id: () => import("chrono-node/id"),
  it: () => import("chrono-node/it"),
  ja: () => import("chrono-node/ja"),
  nl: () => import("chrono-node/nl"),
  pt: () => import("chrono-node/pt"),
  ru: () => import("chrono-node/ru"),
  sv: () => import("chrono-node/sv"),
  uk: () => import("chrono-node/uk"),
  vi: () => import("chrono-node/vi"),
  zh: () => import("chrono-node/zh"),
};
/** Some words are a date only in a calendar, such as "so" for Sunday, or "ter" for Tuesday. */
const ABBREVIATION = /^\W*(?:\p{sc=Latin}+ )?\p{sc=Latin}{1,3}\W*$/u;
const LONGEST = 2000;

/** chrono gives an instant, and says which of its parts it is sure of. It has no weeks, so those show by their distance. */
function unitOf({ start }: ParsedResult, anchor: number): string | undefined {
  const days = Math.round((start.date().getTime() - anchor) / DAY);
  if (start.isCertain("day") && start.tags().has("result/relativeDate") && days !== 0 && days % 7 === 0) return "week";
  if (start.isCertain("day") || start.isCertain("weekday")) return "day";
  return (["month", "year"] as const).find((unit) => start.isCertain(unit));
}

function isDate({ text, start }: ParsedResult): boolean {
  const isWeekday = start.isCertain("weekday") && !start.isCertain("day");
  return !(isWeekday && ABBREVIATION.test(text)) && !start.tags().has("casualReference/now");
}

function chronoReader({ casual }: { casual: Chrono }): ReadDates {
  return (text, anchor) =>
    casual
      .parse(text, { instant: new Date(anchor), timezone: 0 })
      .filter(isDate)
      .flatMap((result) => {
        const unit = unitOf(result, anchor);
        if (!unit) return [];
        const [first, last] = [result.start, result.end ?? result.start].map((part) => {
          const day = Date.UTC(part.get("year")!, part.get("month")! - 1, part.get("day")!);
          return shifted(unit, 0, new Date(day));
        });
        return { from: first!.from, to: last!.to };
      });
}

async function load(language: string): Promise<ReadDates> {
  const [byChrono, byPhrase] = [await LOCALES[language]?.().then(chronoReader), phraseReaderFor(language)];
  return (whole, anchor) => {
    const text = whole.slice(0, LONGEST);
    const periods = byChrono?.(text, anchor) ?? [];
    return periods.length > 0 ? periods : (byPhrase?.(text, anchor) ?? []);
  };
}

const readers = new Map<string, Promise<ReadDates>>();

/** Undefined for English, whose rules are our own. */
export function dateReaderFor(language: string | undefined): Promise<ReadDates> | undefined {
  if (!isForeign(language)) return undefined;
  if (!readers.has(language)) readers.set(language, load(language));
  return readers.get(language);
}
