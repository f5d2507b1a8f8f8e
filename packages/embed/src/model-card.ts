import { readFileSync } from "node:fs";
import { join } from "node:path";

const FRONT_MATTER = /^---\r?\n(.*?)\n---/s;
/** One value, a list in brackets, or a list of lines. */
const LANGUAGE_LISTS = /^language(?:_bcp47)?:(\s*\[[^\]]*\]|.*(?:\r?\n *- .*)*)/gm;

function cardIn(folder: string): string {
  try {
    return readFileSync(join(folder, "README.md"), "utf8");
  } catch {
    return "";
  }
}

/** The languages that a model's card names. A card that says "multilingual" seldom lists them all, so it gives none. */
export function languagesOnCard(folder: string): string[] | undefined {
  const [, header = ""] = FRONT_MATTER.exec(cardIn(folder)) ?? [];
  const lists = [...header.replace(/#.*/g, "").matchAll(LANGUAGE_LISTS)].map(([, list]) => list);
  const names = lists.join(" ").match(/[a-z][\w-]*/gi) ?? [];
  const codes = names.map((name) => name.toLowerCase().split(/[-_]/)[0]!);
  if (codes.length === 0 || codes.some((code) => !/^[a-z]{2,3}$/.test(code) || code === "mul")) return undefined;
  // Some cards have three-letter codes, such as "eng".
  return [...new Set(codes.map((code) => new Intl.Locale(code).language))];
}
