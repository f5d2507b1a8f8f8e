/** The first line of a context in the default layout, when it does not say what today is. */
export const RECALL_HEADER = "Recalled memories, possibly out of date:";

export const headerForToday = (date: string): string => `Recalled memories (today is ${date}):`;

const DATE = "\\d{1,2} \\p{Lu}\\p{Ll}+ \\d{1,4}";
const HEADER = `(?:${RECALL_HEADER}|Recalled memories \\(today is ${DATE}\\):)`;
export const HAS_HEADER = new RegExp(HEADER, "u");

// The header, then entries, their indented continuations and date headings, then the gap before the user's own words.
const BLOCK = new RegExp(`^${HEADER}(?:\\r?\\n(?:- |  |${DATE}$).*)+(?:\\r?\\n)*`, "gmu");

/** A transcript's message without what memlab put there, which would otherwise be remembered twice. */
export const withoutRecalledBlock = (text: string): string =>
  HAS_HEADER.test(text) ? text.replace(BLOCK, "").trim() : text;
