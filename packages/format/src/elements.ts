import { MemlabError, type Moment } from "@agent-memlab/core";

/** What a layout reads of a record. */
export type Printable = {
  text: string;
  speaker?: string;
  at?: Moment;
  session?: string;
  /** Breaks ties in time, lowest first. */
  sequence?: number;
};

export type DateStyle = "headings" | "full" | "year" | "none";

const MONTHS = "January February March April May June July August September October November December".split(" ");
// Everything that some reader takes for the end of a line.
// biome-ignore lint/suspicious/noControlCharactersInRegex: the file, group and record separators are among them
const LINE_BREAK = /\r\n|[\n\v\f\r\x1c-\x1e\x85\u2028\u2029]/g;
const TIME_WITHOUT_ZONE = /^\d{4}-\d\d-\d\d[T ][\d:.]+$/;

/** In milliseconds. A time with no zone is in UTC, so that every machine prints the same date. */
export function timeIn({ at }: Printable): number | undefined {
  if (at == null) return undefined;
  const time = new Date(typeof at === "string" && TIME_WITHOUT_ZONE.test(at) ? `${at}Z` : at).getTime();
  if (Number.isNaN(time)) {
    throw new MemlabError("INVALID_INPUT", "at must be a Date, milliseconds since 1970 or ISO 8601.", { field: "at" });
  }
  return time;
}

export function heading(time: number): string {
  const date = new Date(time);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}\n`;
}

function stamp(memory: Printable, dates: DateStyle): string {
  if (dates === "headings" || dates === "none") return "";
  const time = timeIn(memory);
  // Without a stamp of its own, an undated text could begin with a forged one.
  if (time === undefined) return "[undated] ";
  return `[${new Date(time).toISOString().slice(0, dates === "year" ? 4 : 10)}] `;
}

/** Only the layout writes in the first column: a memory's further lines are indented, so they can pose as nothing. */
export function entry(memory: Printable, dates: DateStyle): string {
  const speaker = memory.speaker ? `${memory.speaker.replace(LINE_BREAK, " ")}: ` : "";
  const text = memory.text.trimEnd().replace(LINE_BREAK, "\n  ");
  return `- ${stamp(memory, dates)}${speaker}${text}\n`;
}
