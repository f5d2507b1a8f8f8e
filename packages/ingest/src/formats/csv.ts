import { pipeline, Readable } from "node:stream";
import { MemlabError } from "@agent-memlab/core";
import { CsvError, parse } from "csv-parse";
import type { Fields, FileReading, FoundMemory, Reader, ReadOptions } from "../reading.ts";
import { asTyped, type InputSource, textOf } from "../source.ts";
import { dialect, filled, type Header, textNames } from "./csv-header.ts";
import { fromFields, NAMES, type Names, plain, valueNamed } from "./fields.ts";

function namesFor(columns: string[], options: ReadOptions): Names {
  const text = textNames(options);
  // In a table, "User" or "Name" is who spoke, unless another column says that.
  if (columns.some((column) => NAMES.speaker.includes(plain(column)))) return { ...NAMES, text };
  return { ...NAMES, text, speaker: ["user", "username", "name", "person"], owner: ["userid"] };
}

/** Every table numbers its rows from 1, so as ids the numbers would let one table replace another's memories. */
const isNumbered = (row: Fields): boolean => /^\d+$/.test(String(valueNamed(row, NAMES.id)));

/** Why a row under the header is not data, if it is not. */
function reasonToSkip(cells: string[], columns: string[], textColumn: number): string | undefined {
  if (columns.every((column, index) => column === (cells[index] ?? ""))) return "repeat of the header";
  return cells[textColumn] && cells[textColumn] !== "```" ? undefined : "row with no text";
}

async function* rowsOf(
  source: InputSource,
  { delimiter, line }: Header,
  reading: FileReading,
): AsyncGenerator<string[]> {
  const parser = parse({ ...dialect(delimiter), from_line: line + 1 });
  // An error on either side comes out of the loop below.
  const rows = pipeline(Readable.from(textOf(source)), parser, () => {});
  let next = line + 1;
  try {
    for await (const record of rows as AsyncIterable<string[]>) {
      const cells = record.map(asTyped);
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

async function* read(source: InputSource, header: Header, reading: FileReading): AsyncGenerator<FoundMemory> {
  const { columns, delimiter } = header;
  const names = namesFor(columns, reading.options);
  const spellings = columns.map(plain);
  const textColumn = spellings.indexOf(names.text.find((name) => spellings.includes(name))!);
  // A column with no name, or with another's, still has values to keep.
  const fields = columns.map((column, index) =>
    column !== "" && columns.indexOf(column) === index ? column : `column ${index + 1}`,
  );

  reading.skip("line above the header", header.above);
  for await (const cells of rowsOf(source, header, reading)) {
    if (filled(cells).length === 0) continue;
    if (filled(cells.slice(columns.length)).length > 0) {
      const advice = `Put quotes around text that holds ${JSON.stringify(delimiter)}`;
      const message = `This row has ${cells.length} cells, but the header has ${columns.length}. ${advice}.`;
      throw new MemlabError("INVALID_INPUT", message);
    }
    const reason = reasonToSkip(cells, columns, textColumn);
    const row = Object.fromEntries(fields.map((field, index) => [field, cells[index]]));
    if (reason) reading.skip(reason);
    else yield* fromFields(row, isNumbered(row) ? { ...names, id: [] } : names, reading);
  }
}

export const csvReader = (source: InputSource, header: Header): Reader => ({
  format: "CSV",
  read: (reading) => read(source, header, reading),
});
