import MarkdownIt from "markdown-it";
import { isDate } from "../dates.ts";

/** A note as it was written, or a heading if it has a level. */
export type Block = { line: number; text: string; level?: number; isItem?: boolean };

// Only the outline is wanted. Indented text is no code in plain notes, and a line of link targets is still a note.
const markdown = new MarkdownIt().disable(["inline", "code", "reference"]);

/** Every note repeats the headings above it, so a longer one counts as a note itself. */
const LONGEST_HEADING = 200;
/** A line of this length that stops in mid-sentence may have been wrapped by an editor. */
const WRAPPED_LENGTH = 60;
/** Below any heading of Markdown's own. */
const DATE_LINE_LEVEL = 7;
const LIST_MARKER = /^\s*([-*+•]|\d+[.)])(\s+|$)/;
const SENTENCE_END = /[.!?…。！？]["'”’)]?$/;

/** Whether a paragraph's line belongs to the note that opened on an earlier one. */
function carriesOn(lines: string[], opening: number, index: number): boolean {
  const [previous, line] = [lines[index - 1]!, lines[index]!];
  if (SENTENCE_END.test(previous) || LIST_MARKER.test(line)) return false;
  // A missing full stop says nothing from someone who writes none, nor a small letter from one who writes no capitals.
  const isWrapped = previous.length >= WRAPPED_LENGTH && SENTENCE_END.test(lines.at(-1)!);
  const dropsCapital = /^\p{Ll}+(?!\p{L})/u.test(line) && /\p{Lu}/u.test(lines[opening]!.slice(0, WRAPPED_LENGTH));
  return isWrapped || dropsCapital || /[,:;]$/.test(previous);
}

/** People write one note to a line as often as they wrap one over several. */
function notesInParagraph(written: string[], firstLine: number): Block[] {
  const lines = written.map((line) => line.trim());
  const blocks: Block[] = [];
  for (const [index, text] of lines.entries()) {
    const [line, last] = [firstLine + index, blocks.at(-1)];
    if (last && !last.level && carriesOn(lines, last.line - firstLine, index)) last.text += ` ${text}`;
    else if (isDate(text)) blocks.push({ line, text, level: DATE_LINE_LEVEL });
    else blocks.push({ line, text: text.replace(LIST_MARKER, ""), isItem: LIST_MARKER.test(text) });
  }
  return blocks;
}

/** A line such as "Priya:" above a list is no note itself. It goes in front of each item. */
function withLeadIns(blocks: Block[]): Block[] {
  let leadIn = "";
  return blocks.flatMap((block, index) => {
    const { text, level, isItem } = block;
    if (isItem) return { ...block, text: leadIn + text };
    const leadsIn = !level && text.endsWith(":") && text.length <= LONGEST_HEADING && blocks[index + 1]?.isItem;
    leadIn = leadsIn ? `${text} ` : "";
    return leadsIn ? [] : block;
  });
}

/** An item keeps what is nested in it, which would make no sense alone. */
function notesInItem(lines: string[], line: number): Block[] {
  // Markdown also gives an item the unindented lines right under it, where its writer has gone on to something else.
  const end = lines.findIndex((text, index) => index > 0 && /^\S/.test(text) && !carriesOn(lines, 0, index));
  const [first = "", ...nested] = end < 0 ? lines : lines.slice(0, end);
  const indent = new RegExp(`^ {0,${first.match(LIST_MARKER)?.[0].length ?? 0}}`);
  const text = [first.replace(LIST_MARKER, ""), ...nested.map((text) => text.replace(indent, ""))].join("\n").trim();
  return [{ line, text, isItem: true }, ...(end < 0 ? [] : notesInParagraph(lines.slice(end), line + end))];
}

const cellsOf = (row: string): string[] =>
  row
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

/** Each row is a note, with the name of each column beside its value. */
function notesInTable([header, , ...rows]: string[], firstLine: number): Block[] {
  const columns = cellsOf(header!);
  return rows.map((row, index) => {
    const named = cellsOf(row).map((cell, column) => (cell && columns[column] ? `${columns[column]}: ${cell}` : cell));
    return { line: firstLine + 2 + index, text: named.filter(Boolean).join("; ") };
  });
}

/** Cuts Markdown, or plain text, into headings and notes. */
export function blocksOf(text: string): Block[] {
  const allLines = text.split("\n").map((line) => line.trimEnd());
  const tokens = markdown.parse(text, {});
  const blocks = tokens.flatMap(({ type, tag, level, map }, index): Block[] => {
    if (!map || level > (type === "list_item_open" ? 1 : 0)) return [];
    const [lines, line] = [allLines.slice(...map), map[0] + 1];
    switch (type) {
      case "heading_open": {
        const heading = tokens[index + 1]!.content;
        // A rule right under several lines of notes makes them a heading in Markdown, but not to their writer.
        if (heading.length > LONGEST_HEADING || lines.length > 2) return notesInParagraph(heading.split("\n"), line);
        return [{ line, text: heading, level: Number(tag.slice(1)) }];
      }
      case "paragraph_open":
        return notesInParagraph(lines, line);
      case "list_item_open":
        return notesInItem(lines, line);
      case "table_open":
        return notesInTable(lines, line);
      case "blockquote_open":
      case "fence":
        return [{ line, text: lines.join("\n").trim() }];
      default:
        return [];
    }
  });
  return withLeadIns(blocks.filter((block) => block.text !== ""));
}
