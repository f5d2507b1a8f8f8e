import { parse } from "node:path";
import { explainBundling, LIMITS, withoutRecalledBlock } from "@agent-memlab/core";
import { isDate } from "../dates.ts";
import { type Fields, type Found, isFields, type Reader, type Reading } from "../reading.ts";
import { asTyped, refuseOversized, type Source, STANDARD_INPUT, textOf } from "../source.ts";
import { finderFor } from "./fields.ts";
import { blocksOf } from "./markdown.ts";

/** In characters. Markdown can only be parsed whole. */
const LONGEST_FILE = 20_000_000;
const FRONT_MATTER = /^---[ \t]*\n(.*?)\n---[ \t]*(?=\n|$)/s;

async function wholeText(source: Source): Promise<string> {
  let whole = "";
  for await (const text of textOf(source)) {
    whole += text;
    refuseOversized(whole.length, "This file of notes", undefined, LONGEST_FILE);
  }
  return asTyped(whole);
}

/** The YAML at the top of a note. Rules above and below ordinary text look the same, and are left in the body. */
async function splitFrontMatter(text: string): Promise<{ fields: Fields; body: string }> {
  const [block = "", yaml = ""] = text.match(FRONT_MATTER) ?? [];
  if (block === "") return { fields: {}, body: text };
  const { parse: parseYaml } = await explainBundling("yaml", import("yaml"));
  try {
    const fields = yaml.length <= LIMITS.metadata ? parseYaml(yaml, { logLevel: "error" }) : undefined;
    // Blank lines take its place, so that the lines below keep their numbers.
    if (isFields(fields)) return { fields, body: block.replace(/[^\n]/g, "") + text.slice(block.length) };
  } catch {
    // Not YAML after all.
  }
  return { fields: {}, body: text };
}

async function* read(source: Source, reading: Reading): AsyncGenerator<Found> {
  const { fields, body } = await splitFrontMatter(await wholeText(source));
  const dateField = finderFor(fields)(["date"]) ?? "date";
  const { [dateField]: date, ...others } = fields;
  const metadata = Object.keys(others).length > 0 ? others : undefined;
  // Ids come from content, so two files of one name share a session but overwrite nothing of each other's.
  const session = source.name === STANDARD_INPUT ? undefined : parse(source.name).name;
  reading.line = 1;
  // Daily notes are named by their day.
  const dayInName = session !== undefined && isDate(session) ? session : undefined;
  const day = reading.date(date, "date") ?? reading.date(dayInName, "The file's name");
  const above: { level: number; topic?: string; at?: string }[] = [{ level: 0, at: day }];

  const blocks = blocksOf(withoutRecalledBlock(body));
  for (const [index, { line, text, level }] of blocks.entries()) {
    reading.line = line;
    if (level) {
      while (above.at(-1)!.level >= level) above.pop();
      const at = isDate(text) ? reading.date(text, "The heading") : undefined;
      above.push(at ? { level, at } : { level, topic: text });
      // A heading with nothing under it is itself the note.
      const next = blocks[index + 1];
      if (at || (next && (next.level ?? Number.POSITIVE_INFINITY) > level)) continue;
    }
    // "Allergic to peanuts" is of little use without the "Priya" above it.
    const topics = above.flatMap(({ topic }) => topic ?? []).join(" > ");
    const words = level ? topics : topics ? `${topics}: ${text}` : text;
    yield { memory: { text: words, at: above.findLast(({ at }) => at)?.at, session, metadata } };
  }
}

export const notesReader = (source: Source): Reader => ({ format: "notes", read: (reading) => read(source, reading) });
