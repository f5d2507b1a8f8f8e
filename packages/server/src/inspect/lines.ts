import { asShown, type Hit, timeOf } from "@agent-memlab/core";
import { defaultLayout } from "@agent-memlab/format";

/** A piece of a context. `place` is that of its hit among the kept. A header or a date has none. */
export type Line = { text: string; place?: number };

const bare = defaultLayout({ header: "", dates: "none", tokenizer: () => 0 });

/** A memory's further lines are indented, so an element ends where the first column is next written in. */
const ELEMENT_START = /(?<=\n)(?! {2})/;

/** The whole text in pieces. A hit that another layout wrote differently gets no piece. */
export function linesOf(text: string, kept: readonly Hit[]): Line[] {
  const placesByEntry = new Map<string, number[]>();
  // The same words may have been said on several days, and the context reads oldest first.
  const timeShown = ({ memory }: Hit): number => (memory.at ? timeOf(memory) : Number.MIN_SAFE_INTEGER);
  for (const [place, hit] of [...kept.entries()].sort(([, a], [, b]) => timeShown(a) - timeShown(b))) {
    const entry = bare.render([asShown(hit)]).text;
    placesByEntry.set(entry, [...(placesByEntry.get(entry) ?? []), place]);
  }
  const pieces = text === "" ? [] : text.split(ELEMENT_START);
  return pieces.map((piece) => ({ text: piece, place: placesByEntry.get(piece)?.shift() }));
}
