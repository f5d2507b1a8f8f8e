import {
  headerForToday,
  type Layout,
  type Moment,
  memoise,
  o200k,
  RECALL_HEADER,
  type Tokenizer,
  timeZoneSchema,
  validate,
} from "@agent-memlab/core";
import { type DateStyle, dateInWords, entry, heading, type Printable, timeFrom } from "./elements.ts";
import { surelyExceeds } from "./least-price.ts";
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
  /** The IANA name of the zone whose dates are shown. UTC by default. */
  timeZone?: string;
  /** The default header says what day this is, when any memory under it has a date. */
  today?: Moment;
  tokenizer?: Tokenizer;
};

export type PricedElement = { kind: "header" | "heading" | "entry"; text: string; tokens: number };

export interface ItemisedLayout extends Layout<Printable> {
  /** Every element of the rendered text, in order, with its price. */
  itemise(kept: readonly Printable[]): PricedElement[];
}

type Element = Omit<PricedElement, "tokens">;

/** What is known of the first `read` memories of a list. */
type Tally = { read: number; days: Set<number | undefined>; anyDated: boolean };

const emptyTally = (): Tally => ({ read: 0, days: new Set(), anyDated: false });
const isDated = (memory: Printable): boolean => memory.at != null;

const UNDATED_HEADING = "Undated\n";

/**
 * Every element ends in a newline and starts with neither whitespace nor a slash.
 * No o200k token spans such a join, so the prices add up to the count of the whole text.
 */
export const defaultLayout = (options: LayoutOptions = {}): ItemisedLayout => dailyLayouts(options)(options.today);

/** The default layout for any day. Only the header differs, so each memory is priced once for all of them. */
export function dailyLayouts(options: Omit<LayoutOptions, "today"> = {}): (today?: Moment) => ItemisedLayout {
  const { order = "time", dates = order === "time" ? "headings" : "full", tokenizer = o200k } = options;
  const timeZone = validate(timeZoneSchema.optional(), options.timeZone, "timeZone");
  const priced = (kind: Element["kind"], text: string): PricedElement => ({
    kind,
    text,
    tokens: text === "" ? 0 : tokenizer(text),
  });
  const headerLine = options.header ?? RECALL_HEADER;
  const plainHeader = priced("header", headerLine && `${headerLine}\n`);
  let latestHeader = plainHeader;
  const headings = new Map<number | undefined, PricedElement>([[undefined, priced("heading", "")]]);

  function headerOn(time: number): PricedElement {
    const text = `${headerForToday(dateInWords(time, timeZone))}\n`;
    if (text !== latestHeader.text) latestHeader = priced("header", text);
    return latestHeader;
  }

  const pricesOf = memoise((memory: Printable) => {
    const time = dates === "headings" ? timeFrom(memory.at, timeZone) : undefined;
    const day = time === undefined ? undefined : dayOf(time, timeZone);
    if (!headings.has(day)) headings.set(day, priced("heading", heading(time!, timeZone)));
    return { day, heading: headings.get(day)!, entry: priced("entry", entry(memory, dates, timeZone)) };
  });

  // `pack` asks about one growing array again and again, so only its new end is read.
  const tallies = memoise((_kept: readonly Printable[]) => emptyTally());
  function tallyOf(kept: readonly Printable[]): Tally {
    const tally = tallies(kept);
    if (tally.read > kept.length) Object.assign(tally, emptyTally());
    for (; tally.read < kept.length; tally.read++) {
      tally.days.add(pricesOf(kept[tally.read]!).day);
      tally.anyDated ||= isDated(kept[tally.read]!);
    }
    return tally;
  }

  function bodyOf(kept: readonly Printable[]): Element[] {
    const elements: Element[] = [];
    let currentHeading = "";
    for (const memory of order === "time" ? inTimeOrder(kept, timeZone) : kept) {
      if (dates === "headings") {
        const time = timeFrom(memory.at, timeZone);
        const wanted = time === undefined ? currentHeading && UNDATED_HEADING : heading(time, timeZone);
        if (wanted !== currentHeading) elements.push({ kind: "heading", text: wanted });
        currentHeading = wanted;
      }
      elements.push({ kind: "entry", text: entry(memory, dates, timeZone) });
    }
    return elements;
  }

  return (today) => {
    const now = timeFrom(today, timeZone, "today");
    const saysToday = now !== undefined && options.header === undefined;
    const datedHeader = saysToday ? headerOn(now) : plainHeader;

    function elementsOf(kept: readonly Printable[]): Element[] {
      const header = kept.some(isDated) ? datedHeader : plainHeader;
      return kept.length === 0 || header.text === "" ? bodyOf(kept) : [header, ...bodyOf(kept)];
    }

    let lastKept: readonly Printable[] = [];

    /** With o200k the elements add up, so the lines that were just priced need not be counted again. */
    function countOf(elements: readonly Element[], text: string): number {
      if (tokenizer !== o200k) return tokenizer(text);
      const counted = new Map([[datedHeader.text, datedHeader.tokens]]);
      for (const { heading, entry } of lastKept.map(pricesOf)) {
        counted.set(heading.text, heading.tokens).set(entry.text, entry.tokens);
      }
      return elements.reduce((sum, { text }) => sum + (counted.get(text) ?? o200k(text)), 0);
    }

    return {
      price(next, kept) {
        const { day, heading, entry } = pricesOf(next);
        if (kept.length === 0)
          return (isDated(next) ? datedHeader : plainHeader).tokens + heading.tokens + entry.tokens;
        lastKept = kept;
        const { days, anyDated } = tallyOf(kept);
        const price = entry.tokens + (!anyDated && isDated(next) ? datedHeader.tokens - plainHeader.tokens : 0);
        if (order === "time") return price + (days.has(day) ? 0 : heading.tokens);
        if (pricesOf(kept.at(-1)!).day === day) return price;
        return price + (day === undefined ? tokenizer(UNDATED_HEADING) : heading.tokens);
      },
      // Of another tokenizer, nothing is known.
      surelyExceeds: (next, room) => tokenizer === o200k && surelyExceeds(next, room),
      render(kept) {
        const elements = elementsOf(kept);
        const text = elements.map((element) => element.text).join("");
        return { text, tokens: text === "" ? 0 : countOf(elements, text) };
      },
      itemise: (kept) => elementsOf(kept).map((element) => ({ ...element, tokens: tokenizer(element.text) })),
    };
  };
}
