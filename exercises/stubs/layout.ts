// This layout lists memories as they come, and pastes their text in. Make it:
//
// 1. read oldest first, with undated memories at the top and ties as they came. `at` is ISO 8601, with any offset;
// 2. write each day, in UTC, once as a heading above its memories;
// 3. turn each LINE_BREAK of a text into a newline and two spaces, so that it cannot pose as a date or another memory,
//    and each of a speaker into one space;
// 4. render no memories as no text, without the header;
// 5. price a memory at what it would add to the text of `kept`, including any header or heading that it brings.
//
// `tokens` is the count of the text. Cut nothing, and leave the memories and their array as they were.
// A packer asks for prices that it does not take up, and renders more than once, so no call may affect another.
import { type Layout, o200k } from "agent-memlab/format";

type Note = { text: string; speaker?: string; at?: string };

const HEADER = "Recalled memories, possibly out of date:\n";

/** Some reader takes each of these for the end of a line. */
export const LINE_BREAK = /\r\n|[\n\r\v\f\x85\u2028\u2029]/g;

/** Such as "2 March 2025", with its newline. */
export const heading = (at: string): string =>
  `${new Date(at).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" })}\n`;

const entry = ({ speaker, text }: Note): string => `- ${speaker ? `${speaker}: ` : ""}${text}\n`;

export default function layout(): Layout<Note> {
  return {
    price: (next, _kept) => o200k(entry(next)),
    render(kept) {
      const text = HEADER + kept.map(entry).join("");
      return { text, tokens: o200k(text) };
    },
  };
}
