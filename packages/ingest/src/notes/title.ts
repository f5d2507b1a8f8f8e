import { isDate } from "../dates.ts";
import type { Properties } from "./front-matter.ts";

/** Names that a file gets for want of one. */
const NAMELESS =
  /^(?:_?index|readme|(?:my )?notes?|diary|journal|facts|untitled|(?:new )?(?:text )?(?:document|file)|memory|memories|.)?[ \d]*$/i;
/** Such a file speaks for its folder. */
const FOLDER_NOTE = /^(?:_?index|readme)$/i;
/** Notion ends each name in the page's id. */
const PAGE_ID = / [0-9a-f]{32}$/;
/** Every memory of a note repeats its title, so that must stay short. */
const LONGEST = 100;
const MOST_ALIASES = 3;

const saysSomething = (name: string): boolean =>
  /\p{L}/u.test(name) && !isDate(name) && (!NAMELESS.test(name) || /\p{Lo}/u.test(name));

const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** "sam-roy" and "Sam Roy" are one name. */
export const isSameName = (a: string, b: string): boolean => letters(a) === letters(b);

/**
 * What a note is called, such as ["People", "Sam Roy"], given a place such as "Contacts/People/Sam Roy".
 * `folder` is the one that holds it, which the place may leave out.
 */
export function titleOf(place: string, folder: string, { title }: Properties): string[] {
  const path = place.split("/").slice(-2);
  if (path.length === 1 && FOLDER_NOTE.test(place)) path.unshift(folder);
  const names = path.map((name) => name.normalize("NFC").replace(PAGE_ID, ""));
  const name = names.pop()!;
  const prefersTitle = title && title.length <= LONGEST && (!saysSomething(name) || isSameName(name, title));
  const own = prefersTitle ? title : name;
  return [...names.filter((above) => !isSameName(above, own)), own].filter(saysSomething);
}

/** "People > Sam Roy (Sammy) > Food". A first heading that repeats the title stands in for it. */
export function labelOf(title: readonly string[], aliases: readonly string[], headings: readonly string[]): string {
  const repeats = title.length > 0 && headings.length > 0 && isSameName(title.at(-1)!, headings[0]!);
  const named = repeats ? title.with(-1, headings[0]!) : title;
  const alsoCalled = aliases.filter((alias) => alias.length <= LONGEST).slice(0, MOST_ALIASES);
  const note = [named.join(" > "), alsoCalled.length > 0 ? `(${alsoCalled.join(", ")})` : ""].join(" ").trim();
  return [note, ...headings.slice(repeats ? 1 : 0)].filter(Boolean).join(" > ");
}
