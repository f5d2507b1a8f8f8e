/** The first line of a context in the default layout. */
export const RECALL_HEADER = "Recalled memories, possibly out of date:";

// The header, then entries, their indented continuations and date headings, then the gap before the user's own words.
const BLOCK = new RegExp(
  `^${RECALL_HEADER}(?:\\r?\\n(?:- |  |\\d{1,2} \\p{Lu}\\p{Ll}+ \\d{1,4}$).*)+(?:\\r?\\n)*`,
  "gmu",
);

/** A transcript's message without what memlab put there, which would otherwise be remembered twice. */
export const withoutRecalledBlock = (text: string): string =>
  text.includes(RECALL_HEADER) ? text.replace(BLOCK, "").trim() : text;
