// English dates. chrono-node, which reads the other languages, gives a day where "last week" means seven, finds nothing
// in "in 2021", and would add about 100 ms to a process's first recall.
import { DAY, fromWallTime, isUtc, MONTHS as MONTH_NAMES, type Period, toWallTime } from "@agent-memlab/core";

// The rules work in wall time, where every day has 24 hours. Weeks start on Monday.

const MONTHS = MONTH_NAMES.map((name) => name.toLowerCase());
const WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
const COUNTS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

const MONTH = `(${MONTHS.join("|")}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b\\.?`;
const DAY_OF_MONTH = "([0-3]?\\d)(?:st|nd|rd|th)?\\b";
const YEAR = "((?:19|20)\\d\\d)\\b";
const UNIT = "(day|week|month|year)";
const COUNT = `(\\d{1,3}|an?|(?:a )?couple(?: of)?|(?:a )?few|several|${COUNTS.join("|")})`;
const WITHIN = "(?:in|during|of|since|from|between|and|by|until|early|late|mid)[ -]";

const days = (from: number, count = 1): Period => ({ from, to: from + count * DAY });
const months = (year: number, first: number, count = 1): Period => ({
  from: Date.UTC(year, first),
  to: Date.UTC(year, first + count),
});
const monthOf = (name: string): number => MONTHS.findIndex((month) => month.startsWith(name));
const stepOf = (word: string | undefined): number => (word === "last" ? -1 : word === "next" ? 1 : 0);
const countOf = (word: string): number =>
  Number(word) || COUNTS.indexOf(word) + 1 || (/^an?$/.test(word) ? 1 : word.includes("couple") ? 2 : 3);

/** The day, week, month or year that lies `steps` of them from the one that holds `anchor`. */
export function shifted(unit: string, steps: number, anchor: Date): Period {
  const midnight = Math.floor(anchor.getTime() / DAY) * DAY;
  if (unit === "day") return days(midnight + steps * DAY);
  if (unit === "week") return days(midnight + (7 * steps - ((anchor.getUTCDay() + 6) % 7)) * DAY, 7);
  if (unit === "month") return months(anchor.getUTCFullYear(), anchor.getUTCMonth() + steps);
  return months(anchor.getUTCFullYear() + steps, 0, 12);
}

/** Of something that comes round each year or week: the last one that is over, the next to begin, or the nearest. */
function recurring(step: number, anchor: Date, occurrence: (steps: number) => Period): Period {
  const [before, current, after] = [occurrence(-1), occurrence(0), occurrence(1)];
  if (step < 0) return current.to <= anchor.getTime() ? current : before;
  if (step > 0) return current.from > anchor.getTime() ? current : after;
  return current;
}

/** With no year given, the latest that has begun, and the one to come, which plans speak of. */
function inYear(year: string | undefined, anchor: Date, period: (year: number) => Period): Period[] {
  if (year !== undefined) return [period(Number(year))];
  const latest = anchor.getUTCFullYear() - (period(anchor.getUTCFullYear()).from > anchor.getTime() ? 1 : 0);
  return [period(latest), period(latest + 1)];
}

export const latestMonth = (month: number, anchor: Date): Period[] =>
  inYear(undefined, anchor, (year) => months(year, month));

const onDate = (year: string | undefined, month: number, day: string, anchor: Date): Period[] =>
  inYear(year, anchor, (year) => days(Date.UTC(year, month, Number(day))));

type Rule = [pattern: string, read: (parts: string[], anchor: Date) => Period | Period[]];

/** The more exact spellings come first, and each stretch of text is read by one rule. */
const RULES: Rule[] = [
  [
    "(\\d{4})[-/年](\\d\\d?)[-/月](\\d\\d?)",
    ([year, month, day], anchor) => onDate(year, Number(month) - 1, day!, anchor),
  ],
  ["(\\d{4})年(\\d\\d?)月", ([year, month]) => months(Number(year), Number(month) - 1)],
  [
    `${DAY_OF_MONTH}\\.? (?:of )?${MONTH}(?:,? ?${YEAR})?`,
    ([day, month, year], anchor) => onDate(year, monthOf(month!), day!, anchor),
  ],
  [
    `${MONTH} ${DAY_OF_MONTH}(?:,? ?${YEAR})?`,
    ([month, day, year], anchor) => onDate(year, monthOf(month!), day!, anchor),
  ],
  [`${MONTH},? (?:of )?${YEAR}`, ([month, year]) => months(Number(year), monthOf(month!))],
  [
    `(last|next|this) ${MONTH}`,
    ([which, month], anchor) =>
      recurring(stepOf(which), anchor, (steps) => months(anchor.getUTCFullYear() + steps, monthOf(month!))),
  ],
  // Without the preposition, "May" and "March" are as often a name or a verb.
  [`${WITHIN}${MONTH}`, ([month], anchor) => latestMonth(monthOf(month!), anchor)],
  [`(?:${WITHIN}|(?:spring|summer|autumn|fall|winter) )${YEAR}`, ([year]) => months(Number(year), 0, 12)],
  ["day before yesterday", (_, anchor) => shifted("day", -2, anchor)],
  ["yesterday|last night", (_, anchor) => shifted("day", -1, anchor)],
  ["today|tonight|this (?:morning|afternoon|evening)", (_, anchor) => shifted("day", 0, anchor)],
  ["tomorrow", (_, anchor) => shifted("day", 1, anchor)],
  [`${COUNT} ${UNIT}s? ago`, ([count, unit], anchor) => shifted(unit!, -countOf(count!), anchor)],
  [
    `(?:(?:last|past) ${COUNT}|past) ${UNIT}s?\\b`,
    ([count = "one", unit], anchor) => ({
      from: shifted(unit!, -countOf(count), anchor).from,
      to: shifted("day", 0, anchor).to,
    }),
  ],
  [
    "(last|next|this) weekend",
    ([which], anchor) =>
      recurring(stepOf(which), anchor, (steps) => days(shifted("week", steps, anchor).from + 5 * DAY, 2)),
  ],
  ["(last|next|this) (week|month|year)\\b(?! of)", ([which, unit], anchor) => shifted(unit!, stepOf(which), anchor)],
  [
    `(last|next|this|on) (${WEEKDAYS.join("|")})\\b`,
    ([which, weekday], anchor) =>
      recurring(which === "on" ? -1 : stepOf(which), anchor, (steps) =>
        days(shifted("week", steps, anchor).from + WEEKDAYS.indexOf(weekday!) * DAY),
      ),
  ],
];

const COMPILED = RULES.map(([pattern, read]) => [new RegExp(`\\b(?:${pattern})`, "g"), read] as const);
const SPAN = new RegExp(`\\b(?:between|from) (?:the )?(?:\\d|${MONTH})`);

function wallPeriodsIn(text: string, anchor: number): Period[] {
  const lower = text.toLowerCase();
  const readings: Period[][] = [];
  let unread = lower;
  for (const [pattern, read] of COMPILED) {
    // Replacing by a function is slow even where nothing matches.
    if (!pattern.test(unread)) continue;
    unread = unread.replace(pattern, (_match, ...parts) => {
      readings.push([read(parts, new Date(anchor))].flat());
      return "…";
    });
  }
  if (readings.length !== 2 || !SPAN.test(lower)) return readings.flat();
  // "Between May and August 2021" gives its year once.
  const year = /\b(?:19|20)\d\d\b/.exec(lower)?.[0];
  const endOfYear = Date.UTC(Number(year), 11, 31);
  if (year !== undefined && anchor !== endOfYear && readings.some((reading) => reading.length > 1))
    return wallPeriodsIn(text, endOfYear);
  const [start, end] = readings.map(([likeliest]) => likeliest!) as [Period, Period];
  const span = { from: Math.min(start.from, end.from), to: Math.max(start.to, end.to) };
  return span.to - span.from <= 366 * DAY ? [span] : readings.flat();
}

/** Reads another language's dates, in wall time. */
export type ReadDates = (text: string, anchor: number) => Period[];

/** The periods that a text names. "Last week" is measured from `anchor`: when the text was said, not when it is read. */
export function periodsIn(text: string, anchor: number, timeZone?: string, foreign?: ReadDates): Period[] {
  function read(wallAnchor: number): Period[] {
    const periods = wallPeriodsIn(text, wallAnchor);
    return periods.length === 0 && foreign ? foreign(text, wallAnchor) : periods;
  }
  if (isUtc(timeZone)) return read(anchor);
  // A zone that moves across the date line skips a whole day, which leaves an empty period.
  return read(toWallTime(anchor, timeZone))
    .map(({ from, to }) => ({ from: fromWallTime(from, timeZone), to: fromWallTime(to, timeZone) }))
    .filter(({ from, to }) => from < to);
}
