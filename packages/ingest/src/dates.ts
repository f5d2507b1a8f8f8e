import { DAY, fromWallTime, MemlabError, momentIn, momentSchema } from "@agent-memlab/core";
import { type Component, strict } from "chrono-node/en";

export type DateOrder = "day-first" | "month-first";

const LONGEST_DATE = 100;
const NUMBER = /^-?\d+([.,]\d+)?(e\+?\d+)?$/i;
/** Two numbers, either of which may be the day, and then the year. */
const YEAR_LAST = /(?<![\d:./-])(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?!\d)/;
const MINUTE = 60_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** The size of a number gives away its unit: each of these ranges covers the years that people write about. */
function fromNumber(number: number, timeZone: string | undefined): number {
  const size = Math.abs(number);
  if (number >= 20_000 && number < 80_000)
    return fromWallTime(SPREADSHEET_EPOCH + Math.round((number * DAY) / 1000) * 1000, timeZone);
  if (size < 1e8) return Number.NaN;
  if (size < 1e11) return Math.round(number * 1000);
  return Math.round(size < 1e15 ? number : number / 1000);
}

/** Rewrites the few ordinary spellings that chrono does not know. */
const respell = (written: string): string =>
  written
    .replace(/\s*\([a-z ]+\)|^the /gi, "")
    .replace(/^(\d{4})[年년] ?(\d\d?)[月월] ?(\d\d?)[日일] ?/, "$1-$2-$3 ")
    .replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)/, "$1-$2-$3T$4:$5:$6")
    .replace(/(:\d\d)[.,](\d{1,3})\d*/, (_, seconds, fraction) => `${seconds}.${fraction.padEnd(3, "0")}`)
    .trim();

function fromWords(written: string, timeZone: string | undefined): number {
  const [match] = strict.parse(written);
  // A part left unread, or one that chrono fills in from today's date, would be a silent guess.
  if (match?.text !== written || match.end) return Number.NaN;
  if (!(["year", "month", "day"] as const).every((name) => match.start.isCertain(name))) return Number.NaN;
  // Built from the parts, because chrono's own `date()` assumes the machine's zone.
  const part = (name: Component): number => (match.start.isCertain(name) ? match.start.get(name)! : 0);
  const time = Date.UTC(part("year"), part("month") - 1, part("day"), part("hour"), part("minute"), part("second"));
  const wall = time + part("millisecond");
  return match.start.isCertain("timezoneOffset")
    ? wall - part("timezoneOffset") * MINUTE
    : fromWallTime(wall, timeZone);
}

const unreadable = (field: string, written: unknown, problem: string, line?: number): MemlabError =>
  new MemlabError("INVALID_INPUT", `${field} is ${JSON.stringify(written).slice(0, LONGEST_DATE)}, ${problem}.`, {
    field,
    line,
  });

/**
 * Reads the dates of one file, in `timeZone` unless they name a zone. 01/02/2024 can be settled by a 25/02/2024 that
 * comes later, so read them all, call `settle`, and trust only what is read after that.
 */
export class DateReader {
  private order: DateOrder | undefined;
  private doubt: { text: string; field: string; line?: number } | undefined;

  constructor(
    private readonly givenOrder?: DateOrder,
    private readonly timeZone?: string,
  ) {
    this.order = givenOrder;
  }

  /** As ISO 8601. A missing or blank value is no date. */
  read(written: unknown, field: string, line?: number): string | undefined {
    if (written == null || (typeof written === "string" && written.trim() === "")) return undefined;
    const date = new Date(this.millisecondsOf(written, field, line));
    if (date.getUTCFullYear() >= 1 && date.getUTCFullYear() <= 9999) return date.toISOString();
    throw unreadable(field, written, "which is not a date. Write it like 2025-03-02 or 2025-03-02T10:00:00Z", line);
  }

  get turnedOutMonthFirst(): boolean {
    return this.givenOrder === undefined && this.order === "month-first";
  }

  /** Throws if a date could be read in two ways and no other showed which. */
  settle(advice: string): void {
    if (!this.doubt || this.order) return;
    const { text, field, line } = this.doubt;
    throw unreadable(field, text, `which may put the day or the month first. ${advice}`, line);
  }

  private millisecondsOf(written: unknown, field: string, line?: number): number {
    if (typeof written !== "string" && typeof written !== "number") return Number.NaN;
    if (String(written).length > LONGEST_DATE) return Number.NaN;
    const text = String(written)
      .normalize("NFKC")
      .trim()
      .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
    if (NUMBER.test(text)) return fromNumber(Number(text.replace(",", ".")), this.timeZone);
    const iso = momentSchema.safeParse(momentIn(text, this.timeZone));
    return iso.success ? iso.data : fromWords(respell(this.yearFirst(text, field, line)), this.timeZone);
  }

  private yearFirst(text: string, field: string, line?: number): string {
    return text.replace(YEAR_LAST, (_, first: string, separator: string, second: string, year: string) => {
      const [a, b] = [Number(first), Number(second)];
      if (a > 12 !== b > 12) this.learn(a > 12 ? "day-first" : "month-first", text, field, line);
      // Those who write dots put the day first.
      else if (a !== b && separator !== ".") this.doubt ??= { text, field, line };
      const [day, month] = this.order === "month-first" ? [b, a] : [a, b];
      // Two digits are a year from 1969 to 2068, as in POSIX.
      const century = year.length === 4 ? "" : Number(year) < 69 ? "20" : "19";
      return `${century}${year}/${month}/${day}`;
    });
  }

  private learn(order: DateOrder, text: string, field: string, line?: number): void {
    this.order ??= order;
    if (this.order === order) return;
    const other = this.givenOrder ? "--date-order says" : "an earlier date is";
    throw unreadable(field, text, `which is ${order}, but ${other} ${this.order}. Use one order throughout`, line);
  }
}

/** One date with no others to settle it, as ISO 8601. */
export function readDate(written: string, field: string, timeZone?: string): string {
  const dates = new DateReader(undefined, timeZone);
  const date = dates.read(written, field);
  dates.settle("Write it like 2025-03-02");
  if (!date) throw unreadable(field, written, "but a date is required");
  return date;
}

/** Whether a text that could be anything spells out a date. A bare number or a version such as 1.2.10 does not. */
export function isDate(text: string): boolean {
  if (NUMBER.test(text) || !/\b(19|20)\d\d/.test(text)) return false;
  try {
    return new DateReader().read(text, "date") !== undefined;
  } catch {
    return false;
  }
}
