// This layout lists memories as they come, and pastes their text in. Make it:
//
// 1. read oldest first, with each date once as a heading, and undated memories at the top;
// 2. indent a text's further lines by two spaces, so that it cannot pose as a date or another memory;
// 3. price a memory at what it adds to the text, including any header or heading that it brings.
import { type Layout, o200k } from "agent-memlab/format";

type Note = { text: string; speaker?: string; at?: string };

const HEADER = "Recalled memories, possibly out of date:\n";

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
