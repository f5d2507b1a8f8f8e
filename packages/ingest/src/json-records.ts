import { MemlabError, messageOf } from "@agent-memlab/core";
import { JSONParser, TokenType } from "@streamparser/json";
import { refuseOversized } from "./source.ts";

/** A value and the line on which it starts, or else a line of JSON Lines that does not parse. */
export type JsonRecord = { line: number; value?: unknown; damage?: MemlabError };

const LINE_END = /\r\n?|\n/;
// Unbuffered, the parser decodes a string in pieces, and takes a U+FEFF at the start of each for a byte-order mark.
const PARSING = { separator: "", stringBufferSize: 64 * 1024 };

function invalidJson(cause: unknown, line: number): MemlabError {
  // The parser's own offsets and state names would mean nothing to the reader.
  const unexpected = messageOf(cause).match(/^Unexpected (?:[A-Z_]+ \()?(".{1,40}?")/s)?.[1];
  const problem = unexpected ? `unexpected ${unexpected.replace(/^"[\r\n]"$/, "end of line")}` : "it is cut short";
  const advice = /^"[`/\]}NI']"$/.test(unexpected ?? "")
    ? "JSON allows no code fence, comment, trailing comma, single quote or NaN"
    : "Mend it, or export the file again";
  return new MemlabError("INVALID_INPUT", `This is not valid JSON: ${problem}. ${advice}.`, { line, cause });
}

/** Usually one value. Files that were joined, or written with no final newline, can have more on a line. */
function* recordsOnLine(text: string, line: number): Generator<JsonRecord> {
  if (text.trim() === "") return;
  const records: JsonRecord[] = [];
  try {
    records.push({ line, value: JSON.parse(text) });
  } catch {
    const parser = new JSONParser({ ...PARSING, paths: ["$"] });
    parser.onValue = ({ value }) => records.push({ line, value });
    try {
      parser.write(text);
      parser.end();
    } catch (cause) {
      records.push({ line, damage: invalidJson(cause, line) });
    }
  }
  yield* records;
}

/** Each piece of text, cut at its line ends. Every part but a piece's last one ends a line. */
async function* cutAtLineEnds(text: AsyncIterable<string>): AsyncGenerator<string[]> {
  let afterReturn = false;
  for await (const piece of text) {
    yield (afterReturn && piece.startsWith("\n") ? piece.slice(1) : piece).split(LINE_END);
    afterReturn = piece.endsWith("\r");
  }
}

async function* jsonLines(text: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  let line = 1;
  let pending = "";
  for await (const parts of cutAtLineEnds(text)) {
    for (const part of parts.slice(0, -1)) {
      yield* recordsOnLine(pending + part, line++);
      pending = "";
    }
    pending += parts.at(-1);
    refuseOversized(pending.length, "This line", line);
  }
  yield* recordsOnLine(pending, line);
}

const DEEPEST = 256;

/** The elements of an array, or else whole values, with only one in memory at a time. */
async function* jsonDocument(text: AsyncIterable<string>, isArray: boolean): AsyncGenerator<JsonRecord> {
  const parser = new JSONParser({ ...PARSING, paths: [isArray ? "$.*" : "$"], keepStack: false });
  const recordDepth = isArray ? 1 : 0;
  const ready: JsonRecord[] = [];
  let [line, start, depth, length] = [1, 1, 0, 0];

  parser.onToken = ({ token }) => {
    if (depth === recordDepth) start = line;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth <= DEEPEST) return;
    const message = `This JSON is nested deeper than the limit of ${DEEPEST} levels. Flatten it.`;
    throw new MemlabError("LIMIT_EXCEEDED", message, { line, limit: DEEPEST });
  };
  parser.onValue = ({ value }) => {
    ready.push({ line: start, value });
    length = 0;
  };
  const parse = (step: () => void): void => {
    try {
      step();
    } catch (cause) {
      throw cause instanceof MemlabError ? cause : invalidJson(cause, line);
    }
  };

  // The parser knows no lines, so it is fed one at a time.
  for await (const parts of cutAtLineEnds(text)) {
    parse(() => {
      for (const [index, part] of parts.entries()) {
        const endsLine = index < parts.length - 1;
        length += part.length;
        parser.write(Buffer.from(endsLine ? `${part}\n` : part));
        if (endsLine) line++;
      }
    });
    refuseOversized(length, "This record", start);
    yield* ready.splice(0);
  }
  parse(() => parser.end());
  yield* ready;
}

/** `head` is the start of the text. Its first two lines tell JSON Lines from an object that is spread over lines. */
export function jsonRecords(text: AsyncIterable<string>, head: string): AsyncIterable<JsonRecord> {
  const [first = "", second = ""] = head
    .trimStart()
    .split(/[\r\n]\s*/, 2)
    .map((line) => line.trim());
  if (first.startsWith("[")) return jsonDocument(text, true);
  const isSpread = second !== "" && (/[{[:]$/.test(first) || /^[",}]/.test(second));
  return isSpread ? jsonDocument(text, false) : jsonLines(text);
}
