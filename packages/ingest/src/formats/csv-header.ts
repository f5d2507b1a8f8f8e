import { LIMITS, MemlabError } from "@agent-memlab/core";
import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { namesOf, type ReadOptions } from "../reading.ts";
import { NAMES, plain } from "./fields.ts";

/** `above` counts the lines over it that are not blank, such as a title. */
export type Header = { delimiter: string; line: number; columns: string[]; above: number };

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_SEARCHED = 50;
/** In bytes: a text and its metadata at their limits, in any script. */
const LONGEST_ROW = 4 * (LIMITS.text + LIMITS.metadata);

export const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: LONGEST_ROW,
});

export const filled = (cells: string[]): string[] => cells.filter((cell) => cell !== "");

export const textNames = ({ textField }: ReadOptions): string[] =>
  textField === undefined ? NAMES.text : [plain(textField)];

function cellsOf(line: string | undefined, delimiter: string): string[] {
  const [cells = []] = parse(line ?? "", { ...dialect(delimiter), skip_records_with_error: true }) as string[][];
  return cells.map((cell) => cell.trim());
}

/**
 * A table is known by its header: of the rows near the top, cut at each separator in turn, the one with the most
 * names that a memory has. Undefined means that the text is no table, which a file named as one may not be.
 */
export function findHeader(head: string, isNamedCsv: boolean, options: ReadOptions): Header | undefined {
  const lines = head.split(/\r\n?|\n/, LINES_SEARCHED);
  const names = new Set([...Object.values(NAMES).flat(), ...textNames(options)]);
  const rows = lines.flatMap((text, index) =>
    DELIMITERS.map((delimiter) => {
      const columns = cellsOf(text, delimiter);
      const known = new Set(columns.map(plain).filter((column) => names.has(column))).size;
      return { delimiter, index, columns, known, width: filled(columns).length };
    }),
  );
  // A title can be a lone "Notes", so several cells beat one. Of equals, the first wins.
  const best = rows.toSorted((a, b) => b.known - a.known || Math.min(b.width, 2) - Math.min(a.width, 2))[0]!;
  const { delimiter, index, columns, known, width } = best;
  const [before, after] = [cellsOf(lines[index - 1], delimiter), cellsOf(lines[index + 1], delimiter)];

  // One known word under a row as wide may just be data, as in "note,Buy milk" under "kind,details".
  const isData = known < 2 && width > 1 && filled(before).length >= width;
  const isHeader = !isData && columns.some((column) => textNames(options).includes(plain(column)));
  // Notes may well hold a line "Notes", a Markdown table or a sentence with commas, so they need more proof.
  const isProse = width < 2 || delimiter === "|" || (lines[index]!.includes(", ") && known < width);
  const isTable = isNamedCsv || (!isProse && (known >= 2 || after.length === columns.length));

  if (isHeader && isTable) {
    const above = lines.slice(0, index).filter((line) => filled(cellsOf(line, delimiter)).length > 0).length;
    // Where spreadsheets separate with semicolons they leave commas unquoted, and a lone column shows no separator.
    const hasProseCommas = columns.length === 1 && head.includes(", ");
    return { delimiter: hasProseCommas ? "\t" : delimiter, line: index + 1, columns, above };
  }
  if (!isNamedCsv) return undefined;
  const shown = isData ? rows.find((row) => row.width >= width)! : best;
  const message =
    `This table has no column of text. Its header seems to be ${namesOf(filled(shown.columns))}. ` +
    'Call one column "text", or name it with --text-field.';
  throw new MemlabError("FORMAT_UNKNOWN", message, { line: shown.index + 1 });
}
