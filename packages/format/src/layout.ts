import { type Layout, memoise, o200k, RECALL_HEADER, type Tokenizer } from "@agent-memlab/core";
import { type DateStyle, entry, heading, type Printable, timeIn } from "./elements.ts";
import { dayOf, inTimeOrder } from "./reading-order.ts";

export type LayoutOptions = {
  /** The first line. `""` leaves it out. */
  header?: string;
  /**
   * `headings` writes each date once, above its memories. `full` and `year` stamp every line.
   * The default is `headings` in time order and `full` in score order.
   */
  dates?: DateStyle;
  /** `time`, the default, reads oldest first. `score` keeps the order in which memories were packed. */
  order?: "time" | "score";
  tokenizer?: Tokenizer;
};

export type PricedElement = { kind: "header" | "heading" | "entry"; text: string; tokens: number };

export interface ItemisedLayout extends Layout<Printable> {
  /** Every element of the rendered text, in order, with its price. */
  itemise(kept: readonly Printable[]): PricedElement[];
}

type Element = Omit<PricedElement, "tokens">;

const WORD_START = /(?:^| )\p{L}/gu;

/** Reads no further than it must. */
function hasMoreWords(text: string, than: number): boolean {
  WORD_START.lastIndex = 0;
  let words = 0;
  while (words <= than && WORD_START.test(text)) words++;
  return words > than;
}

/**
 * Every element ends in a newline and starts with neither whitespace nor a slash.
 * No o200k token spans such a join, so the prices add up to the count of the whole text.
 */
export function defaultLayout(options: LayoutOptions = {}): ItemisedLayout {
  const { order = "time", dates = order === "time" ? "headings" : "full", tokenizer = o200k } = options;
  const header = options.header === "" ? "" : `${options.header ?? RECALL_HEADER}\n`;
  const headerPrice = header === "" ? 0 : tokenizer(header);

  const quote = memoise((memory: Printable) => {
    const time = dates === "headings" ? timeIn(memory) : undefined;
    return {
      entry: tokenizer(entry(memory, dates)),
      day: time === undefined ? undefined : dayOf(time),
      heading: time === undefined ? 0 : tokenizer(heading(time)),
    };
  });

  // `pack` asks about one growing array again and again, so only its new end is read.
  const tallyOf = memoise((_kept: readonly Printable[]) => ({ read: 0, days: new Set<number | undefined>() }));
  function hasHeading(day: number | undefined, kept: readonly Printable[]): boolean {
    if (order === "score") return quote(kept.at(-1)!).day === day;
    const tally = tallyOf(kept);
    if (tally.read > kept.length) Object.assign(tally, { read: 0, days: new Set() });
    while (tally.read < kept.length) tally.days.add(quote(kept[tally.read++]!).day);
    return tally.days.has(day);
  }

  function elementsOf(kept: readonly Printable[]): Element[] {
    const elements: Element[] = kept.length > 0 && header !== "" ? [{ kind: "header", text: header }] : [];
    let standingHeading = "";
    for (const memory of order === "time" ? inTimeOrder(kept) : kept) {
      if (dates === "headings") {
        const time = timeIn(memory);
        const wanted = time === undefined ? standingHeading && "Undated\n" : heading(time);
        if (wanted !== standingHeading) elements.push({ kind: "heading", text: wanted });
        standingHeading = wanted;
      }
      elements.push({ kind: "entry", text: entry(memory, dates) });
    }
    return elements;
  }

  return {
    price(next, kept) {
      const prices = quote(next);
      if (kept.length === 0) return headerPrice + prices.heading + prices.entry;
      return prices.entry + (hasHeading(prices.day, kept) ? 0 : prices.heading);
    },
    // No o200k token holds two words. Of another tokenizer, nothing is known.
    surelyExceeds: (next, room) => tokenizer === o200k && hasMoreWords(next.text, room),
    render(kept) {
      const text = elementsOf(kept)
        .map((element) => element.text)
        .join("");
      return { text, tokens: text === "" ? 0 : tokenizer(text) };
    },
    itemise: (kept) => elementsOf(kept).map((element) => ({ ...element, tokens: tokenizer(element.text) })),
  };
}
