import { fromWallTime, localDate, MemlabError, MONTHS, type Moment, toWallTime } from "@agent-memlab/core";

/** What a layout reads of a record. */
export type Printable = {
  text: string;
  speaker?: string;
  at?: Moment;
  session?: string;
  /** Whose it is, when that is not the reader. */
  owner?: string;
  /** Breaks ties in time, lowest first. */
  sequence?: number;
};

export type DateStyle = "headings" | "full" | "year" | "none";

// Everything that some reader takes for the end of a line.
// biome-ignore lint/suspicious/noControlCharactersInRegex: the file, group and record separators are among them
const LINE_BREAK = /\r\n|[\n\v\f\r\x1c-\x1e\x85\u2028\u2029]/g;
const WITHOUT_OFFSET = /^\d{4}-\d\d-\d\d([T ][\d:.]+)?$/;

/** In milliseconds. A time with no offset is in the given zone and not the machine's, so every machine prints the same. */
export function timeFrom(moment: Moment | undefined, timeZone: string | undefined, field = "at"): number | undefined {
  if (moment == null) return undefined;
  const wall = typeof moment === "string" ? WITHOUT_OFFSET.exec(moment) : null;
  const time = new Date(wall?.[1] ? `${moment}Z` : moment).getTime();
  if (Number.isNaN(time)) {
    throw new MemlabError("INVALID_INPUT", `${field} must be a Date, milliseconds since 1970 or ISO 8601.`, { field });
  }
  return wall ? fromWallTime(time, timeZone) : time;
}

export function dateInWords(time: number, timeZone: string | undefined): string {
  const date = new Date(toWallTime(time, timeZone));
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

export const heading = (time: number, timeZone: string | undefined): string => `${dateInWords(time, timeZone)}\n`;

function stamp(memory: Printable, dates: DateStyle, timeZone: string | undefined): string {
  if (dates === "headings" || dates === "none") return "";
  const time = timeFrom(memory.at, timeZone);
  // Without a stamp of its own, an undated text could begin with a forged one.
  if (time === undefined) return "[undated] ";
  return `[${localDate(time, timeZone).slice(0, dates === "year" ? 4 : 10)}] `;
}

/** Only the layout writes in the first column: a memory's further lines are indented, so they can pose as nothing. */
export function entry(memory: Printable, dates: DateStyle, timeZone: string | undefined): string {
  const speaker = memory.speaker ? `${memory.speaker.replace(LINE_BREAK, " ")}: ` : "";
  const owner = memory.owner ? `[${memory.owner.replace(LINE_BREAK, " ")}] ` : "";
  const text = memory.text.trimEnd().replace(LINE_BREAK, "\n  ");
  return `- ${stamp(memory, dates, timeZone)}${owner}${speaker}${text}\n`;
}
