import { basename, dirname, parse, resolve } from "node:path";
import { MemlabError, withoutRecalledBlock } from "@agent-memlab/core";
import { isDate } from "../dates.ts";
import { finderFor } from "../formats/fields.ts";
import type { FileReading, FoundMemory, Reader } from "../reading.ts";
import { type InputSource, STANDARD_INPUT, wholeText } from "../source.ts";
import { propertiesOf, splitFrontMatter } from "./front-matter.ts";
import { type Block, blocksOf } from "./markdown.ts";
import { isSameName, labelOf, titleOf } from "./title.ts";
import { visibleTexts } from "./visible-text.ts";

/** In characters. Markdown can only be parsed whole. */
const LONGEST_FILE = 20_000_000;
/** In a text file, `%%` and brackets are only what they look like. */
const PLAIN_TEXT = /\.(?:txt|text|log)$/i;

/** A template has `{{date}}` here, and a plan may have "soon". Neither is a reason to lose the note. */
function dateProperty(written: unknown, reading: FileReading): string | undefined {
  try {
    return reading.date(written, "date");
  } catch (error) {
    if (!(error instanceof MemlabError)) throw error;
    reading.warn(`${error.message} The note was stored without it.`);
    return undefined;
  }
}

/** Some words as they were written, and as a reader sees them. */
type Wording = { written: string; visible: string };
type Passage = { own?: Wording; headings: Wording[]; at?: string };

/** Each block with the headings and the date above it. A heading with nothing under it is itself a passage. */
function* passagesOf(
  blocks: Block[],
  visible: string[],
  day: string | undefined,
  reading: FileReading,
): Generator<Passage> {
  const above: { level: number; heading?: Wording; at?: string }[] = [{ level: 0, at: day }];
  for (const [index, { line, text, level }] of blocks.entries()) {
    reading.line = line;
    const wording = { written: text, visible: visible[index]! };
    if (level) {
      while (above.at(-1)!.level >= level) above.pop();
      const at = isDate(text) ? reading.date(text, "The heading") : undefined;
      above.push(at ? { level, at } : { level, heading: wording });
      const next = blocks[index + 1];
      if (at || (next && (next.level ?? Number.POSITIVE_INFINITY) > level)) continue;
    }
    const headings = above.flatMap(({ heading }) => heading ?? []);
    yield { own: level ? undefined : wording, headings, at: above.findLast(({ at }) => at)?.at };
  }
}

/** "Allergic to peanuts" is of little use without the "Priya" above it. */
const under = (label: string, text = ""): string => [label, text].filter(Boolean).join(": ");

async function* read(source: InputSource, reading: FileReading): AsyncGenerator<FoundMemory> {
  const { fields, body, isBroken } = await splitFrontMatter(
    await wholeText(source, "This file of notes", LONGEST_FILE),
  );
  if (isBroken)
    reading.warn("Its front matter is not valid YAML, and was read as text. A value with a colon needs quotes.");
  const dateField = finderFor(fields)(["date"]) ?? "date";
  const { [dateField]: date, ...others } = fields;
  const metadata = Object.keys(others).length > 0 ? others : undefined;
  const name = source.name === STANDARD_INPUT ? undefined : parse(source.name).name;
  reading.line = 1;
  // Daily notes are named by their day.
  const day = dateProperty(date, reading) ?? reading.date(name && isDate(name) ? name : undefined, "The file's name");

  const properties = propertiesOf(others);
  const { session = name, place = name } = reading.noteName ?? {};
  const title = titleOf(place ?? "", basename(dirname(resolve(source.name))), properties);
  let tags = properties.tags.map((tag) => ` #${tag}`).join("");

  function found({ own, headings, at }: Passage): FoundMemory {
    const words = (own ?? headings.at(-1)!).visible;
    const label = labelOf(title, properties.aliases, headings.map(({ visible }) => visible).filter(Boolean));
    const text = words && under(label, own?.visible) + tags;
    // Once is enough for a search by tag to find the note.
    if (text) tags = "";
    else reading.skip("comment, embed, query or blank of a template");
    const asWritten = under(headings.map(({ written }) => written).join(" > "), own?.written);
    return { memory: { text: asWritten, at, session: name, metadata }, note: { text, session, words } };
  }

  const blocks = blocksOf(withoutRecalledBlock(body));
  const written = blocks.map(({ text }) => text);
  const visible = PLAIN_TEXT.test(source.name) ? written : visibleTexts(written);
  for (const passage of passagesOf(blocks, visible, day, reading)) yield found(passage);

  reading.line = 1;
  const isNamed = [...title, blocks[0]?.text ?? ""].some((name) => isSameName(name, properties.title ?? name));
  for (const text of [...(isNamed ? [] : [`title: ${properties.title}`]), ...properties.others]) {
    yield found({ own: { written: text, visible: text }, headings: [], at: day });
  }
}

export const notesReader = (source: InputSource): Reader => ({
  format: "notes",
  kind: "notes",
  read: (reading) => read(source, reading),
});
