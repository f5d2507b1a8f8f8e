import { type Layout, o200k } from "agent-memlab/format";

type Note = { text: string; speaker?: string; at?: string };

const HEADER = "Recalled memories, possibly out of date:\n";
const LINE_BREAK = /\r\n|[\n\r\v\f\x85\u2028\u2029]/g;
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

const heading = ({ at }: Note): string => (at === undefined ? "" : `${DAY.format(new Date(at))}\n`);

const timeOf = ({ at }: Note): number => (at === undefined ? Number.MIN_SAFE_INTEGER : Date.parse(at));

const entry = ({ speaker, text }: Note): string =>
  `- ${speaker ? `${speaker.replace(LINE_BREAK, " ")}: ` : ""}${text.replace(LINE_BREAK, "\n  ")}\n`;

/** The memory's entry, after whatever of the header and its heading the earlier ones have not brought. */
function addition(next: Note, earlier: readonly Note[]): string {
  const opensDay = !earlier.some((note) => heading(note) === heading(next));
  return (earlier.length === 0 ? HEADER : "") + (opensDay ? heading(next) : "") + entry(next);
}

export default function layout(): Layout<Note> {
  return {
    price: (next, kept) => o200k(addition(next, kept)),
    render(kept) {
      const notes = kept.toSorted((a, b) => timeOf(a) - timeOf(b));
      const text = notes.map((note, i) => addition(note, notes.slice(0, i))).join("");
      return { text, tokens: o200k(text) };
    },
  };
}
