import { explainBundling, LIMITS } from "@agent-memlab/core";
import { plain } from "../formats/fields.ts";
import { type Fields, isFields } from "../reading.ts";
import { isPlaceholder, withoutLinks } from "./visible-text.ts";

const FRONT_MATTER = /^---[ \t]*\n(.*?)\n---[ \t]*(?=\n|$)/s;

/** The YAML at the top of a note. Rules above and below ordinary text look the same, and are left in the body. */
export async function splitFrontMatter(text: string): Promise<{ fields: Fields; body: string; isBroken?: true }> {
  const [block = "", yaml = ""] = text.match(FRONT_MATTER) ?? [];
  if (block === "") return { fields: {}, body: text };
  const { parse: parseYaml } = await explainBundling("yaml", import("yaml"));
  try {
    const fields = yaml.length <= LIMITS.metadata ? parseYaml(yaml, { logLevel: "error" }) : undefined;
    // Blank lines take its place, so that the lines below keep their numbers.
    if (isFields(fields)) return { fields, body: block.replace(/[^\n]/g, "") + text.slice(block.length) };
  } catch {
    if (/^[\w-]+: /.test(yaml)) return { fields: {}, body: text, isBroken: true };
  }
  return { fields: {}, body: text };
}

/** These are for the editor or the site generator, and say nothing of the note's subject. */
const HOUSEKEEPING =
  /^(?:(?:date)?(?:created|modified|updated)(?:at)?|lastmod|cssclass(?:es)?|publish|draft|layout|permalink|slug|u?u?id)$/;

function valuesOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(valuesOf);
  if (isFields(value)) {
    return Object.entries(value).flatMap(([name, inner]) => valuesOf(inner).map((text) => `${name} ${text}`));
  }
  const text = withoutLinks(String(value ?? "")).trim();
  return text === "" || isPlaceholder(text) ? [] : [text];
}

export type Properties = { title?: string; aliases: string[]; tags: string[]; others: string[] };

/** What the front matter says in words. Each of `others` reads like "birthday: 3 May". */
export function propertiesOf(fields: Fields): Properties {
  const properties: Properties = { aliases: [], tags: [], others: [] };
  for (const [name, value] of Object.entries(fields)) {
    const [kind, values] = [plain(name), valuesOf(value)];
    if (values.length === 0 || HOUSEKEEPING.test(kind)) continue;
    if (kind === "title") properties.title = values.join(", ");
    else if (/^alias(es)?$/.test(kind)) properties.aliases.push(...values);
    else if (/^tags?$/.test(kind)) properties.tags.push(...values.flatMap((tags) => tags.match(/[^\s,#]+/g) ?? []));
    else properties.others.push(`${name}: ${values.join(", ")}`);
  }
  return properties;
}
