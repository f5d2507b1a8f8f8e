import { extname } from "node:path";
import { pipeline, Readable } from "node:stream";
import { LIMITS, MemlabError } from "@agent-memlab/core";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import { type Found, namesOf, type Reader, type Reading, type ReadOptions } from "../reading.ts";
import { type Source, textOf } from "../source.ts";
import { fromFields, NAMES, type Names, plain } from "./fields.ts";

/** The header may lie under a title and blank rows. `line` is where it is. */
type Header = { delimiter: string; line: number; columns: string[] };

const DELIMITERS = [",", ";", "\t", "|"];
const LINES_SEARCHED = 50;
const KNOWN = new Set(Object.values(NAMES).flat());
/** In bytes: a text and its metadata at their limits, in any script. */
const LONGEST_ROW = 4 * (LIMITS.text + LIMITS.metadata);

const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: LONGEST_ROW,
});

function cellsOf(line: string, delimiter: string): string[] {
  const [cells = []] = parseAll(line, { ...dialect(delimiter), skip_records_with_error: true }) as string[][];
  return cells.map((cell) => cell.trim());
}

const filled = (cells: string[]): string[] => cells.filter((cell) => cell !== "");
const knownIn = ({ columns }: Header): number => columns.filter((column) => KNOWN.has(plain(column))).length;

function namesFor(columns: string[], { textField }: ReadOptions): Names {
  const text = textField === undefined ? NAMES.text : [plain(textField)];
  // In a table, "User" is who spoke, unless another column says that.
  const hasSpeaker = columns.some((column) => NAMES.speaker.includes(plain(column)));
  return hasSpeaker ? { ...NAMES, text } : { ...NAMES, text, speaker: ["user", "username"], owner: ["userid"] };
}

/** Why a row under the header is not data, if it is not. */
function reasonToSkip(cells: string[], columns: string[], textColumn: number): string | undefined {
  if (columns.every((column, index) => column === (cells[index] ?? ""))) return "repeat of the header";
  return cells[textColumn] && cells[textColumn] !== "```" ? undefined : "row with no text";
}

async function* rowsOf(source: Source, { delimiter, line }: Header, reading: Reading): AsyncGenerator<string[]> {
  const parser = parse({ ...dialect(delimiter), from_line: line + 1 });
  // An error on either side comes out of the loop below.
  const rows = pipeline(Readable.from(textOf(source)), parser, () => {});
  let next = line + 1;
  try {
    for await (const record of rows as AsyncIterable<string[]>) {
      const cells = record.map((cell) => cell.replace(/\r\n?/g, "\n"));
      reading.line = next;
      // Counted here, because the parser takes a Windows line end inside quotes for two.
      next += cells.join("").split("\n").length;
      yield cells.map((cell) => cell.trim());
    }
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    const message = "A quote opens in this row or soon after and is never closed, or the row is too long. Mend it.";
    throw new MemlabError("INVALID_INPUT", message, { line: next, cause });
  }
}

async function* read(source: Source, header: Header, reading: Reading): AsyncGenerator<Found> {
  const { columns, delimiter } = header;
  const names = namesFor(columns, reading.options);
  const spellings = columns.map(plain);
  const textColumn = spellings.indexOf(names.text.find((name) => spellings.includes(name))!);
  // A column with no name, or with another's, still has values to keep.
  const fields = columns.map((column, index) =>
    column !== "" && columns.indexOf(column) === index ? column : `column ${index + 1}`,
  );

  for await (const cells of rowsOf(source, header, reading)) {
    if (filled(cells).length === 0) continue;
    if (filled(cells.slice(columns.length)).length > 0) {
      const advice = `Put quotes around text that holds ${JSON.stringify(delimiter)}`;
      const message = `This row has ${cells.length} cells, but the header has ${columns.length}. ${advice}.`;
      throw new MemlabError("INVALID_INPUT", message);
    }
    const reason = reasonToSkip(cells, columns, textColumn);
    if (reason) reading.skip(reason);
    else yield fromFields(Object.fromEntries(fields.map((field, index) => [field, cells[index]])), names, reading);
  }
}

/** A table is known by its header: a row near the top that names a column of text. That row settles the separator. */
export function recogniseCsv(source: Source, head: string, options: ReadOptions): Reader | undefined {
  const isNamedCsv = [".csv", ".tsv"].includes(extname(source.name).toLowerCase());
  const lines = head.split(/\r\n?|\n/, LINES_SEARCHED);
  const rows = lines.flatMap((text, index) =>
    DELIMITERS.map((delimiter) => ({ delimiter, line: index + 1, columns: cellsOf(text, delimiter) })),
  );
  const textNames = namesFor([], options).text;
  const hasText = ({ columns }: Header): boolean => columns.some((column) => textNames.includes(plain(column)));
  // Notes may well have a line "Notes", a Markdown table or a sentence with a comma, so they need more proof.
  const isConvincing = (row: Header): boolean =>
    isNamedCsv || (row.delimiter !== "|" && knownIn(row) + (options.textField === undefined ? 0 : 1) >= 2);

  const candidates = rows.filter((row) => hasText(row) && isConvincing(row));
  // A title can be a lone "Notes" too. Of equals, the first wins.
  const [header] = candidates.sort(
    (a, b) => knownIn(b) - knownIn(a) || Math.min(filled(b.columns).length, 2) - Math.min(filled(a.columns).length, 2),
  );
  if (header) return { format: "CSV", read: (reading) => read(source, header, reading) };
  if (!isNamedCsv) return undefined;

  const [widest] = rows.sort((a, b) => knownIn(b) - knownIn(a) || filled(b.columns).length - filled(a.columns).length);
  const message =
    `This table has no column of text. Its header seems to be ${namesOf(filled(widest!.columns))}. ` +
    'Call one column "text", or name it with --text-field.';
  throw new MemlabError("FORMAT_UNKNOWN", message, { line: widest!.line });
}
