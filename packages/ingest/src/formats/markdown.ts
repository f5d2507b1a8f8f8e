import MarkdownIt from "markdown-it";
import { isDate } from "../dates.ts";

/** A note as it was written, or a heading if it has a level. */
export type Block = { line: number; text: string; level?: number };

// Only the outline is wanted. Indented text is no code in plain notes, and a line of link targets is still a note.
const markdown = new MarkdownIt().disable(["inline", "code", "reference"]);

/** Every note repeats the headings above it, so a longer one counts as a note itself. */
const LONGEST_HEADING = 200;
/** A line of this length that stops in mid-sentence was wrapped by an editor. */
const WRAPPED_LENGTH = 60;
/** Below any heading of Markdown's own. */
const DATE_LINE_LEVEL = 7;
const LIST_MARKER = /^\s*([-*+•]|\d+[.)])(\s+|$)/;

function carriesOn(opening: string, previous: string, line: string): boolean {
  if (/[.!?…。！？]["'”’)]?$/.test(previous) || LIST_MARKER.test(line)) return false;
  // A small letter says nothing from someone who writes no capitals.
  const dropsCapital = /^\p{Ll}/u.test(line) && /\p{Lu}/u.test(opening.slice(0, WRAPPED_LENGTH));
  return previous.length >= WRAPPED_LENGTH || /[,:;]$/.test(previous) || dropsCapital;
}

/** People write one note to a line as often as they wrap one over several. */
function notesInParagraph(lines: string[], firstLine: number): Block[] {
  const blocks: Block[] = [];
  for (const [index, written] of lines.entries()) {
    const [text, line, last] = [written.trim(), firstLine + index, blocks.at(-1)];
    if (last && !last.level && carriesOn(lines[last.line - firstLine]!, lines[index - 1]!.trim(), text))
      last.text += ` ${text}`;
    else if (isDate(text)) blocks.push({ line, text, level: DATE_LINE_LEVEL });
    else blocks.push({ line, text: text.replace(LIST_MARKER, "") });
  }
  return blocks;
}

/** An item keeps what is nested in it, which would make no sense alone. */
function listItem(lines: string[]): string {
  const indent = new RegExp(`^ {0,${lines[0]!.match(LIST_MARKER)?.[0].length ?? 0}}`);
  return [lines[0]!.replace(LIST_MARKER, ""), ...lines.slice(1).map((line) => line.replace(indent, ""))].join("\n");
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
        return [{ line, text: listItem(lines).trim() }];
      case "table_open":
        return notesInTable(lines, line);
      case "blockquote_open":
      case "fence":
        return [{ line, text: lines.join("\n").trim() }];
      default:
        return [];
    }
  });
  return blocks.filter((block) => block.text !== "");
}
