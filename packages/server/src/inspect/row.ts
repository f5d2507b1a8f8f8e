import type { Memory } from "@agent-memlab/core";

/** A memory as a list shows it. `superseded` says that its key has a later value. */
export type MemoryRow = Omit<Memory, "metadata"> & { superseded?: boolean };

const LONGEST_TEXT = 400;

const clipped = (text: string): string =>
  text.length <= LONGEST_TEXT ? text : `${text.slice(0, LONGEST_TEXT).replace(/[\ud800-\udbff]$/, "")}…`;

/** A text may have a million characters, and a page has fifty of them. */
export const rowOf = ({ metadata, text, sources, ...rest }: Memory): MemoryRow => ({
  ...rest,
  text: clipped(text),
  sources: sources?.map(({ id, quote }) => ({ id, quote: clipped(quote) })),
});
