import { Console } from "node:console";
import { once } from "node:events";

// Control characters can drive a terminal, and directional overrides can reorder what it shows.
const UNSAFE = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const printable = (text: string): string => text.replaceAll("\r\n", "\n").replace(UNSAFE, "\ufffd");

const asJsonEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Writes a result to standard output, and waits if the reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${printable(text)}\n`)) await once(process.stdout, "drain");
}

/** Writes a value on one line. Unsafe characters become escapes, so a program still reads the exact text. */
export const printJson = (value: unknown): Promise<void> => print(JSON.stringify(value).replace(UNSAFE, asJsonEscape));

/** Writes anything that is not a result to standard error. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** A user's text on one line of at most `width` characters, for a table or a message. */
export function oneLine(text: string, width = 80): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length <= width ? line : `${line.slice(0, width - 1).toWellFormed()}…`;
}

const asByteEscapes = (text: string): string => Buffer.from(text).toString("hex").replace(/../g, "\\x$&");

/** A name as it must be typed in a shell, so that it can be copied into a command. */
export function shellWord(name: string): string {
  if (/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_@%+=:,./#-]*$/u.test(name)) return name;
  if (!/[\p{Cc}\p{Bidi_C}]/u.test(name)) return `'${name.replaceAll("'", "'\\''")}'`;
  return `$'${name.replace(/[\p{Cc}\p{Bidi_C}'\\]/gu, asByteEscapes)}'`;
}

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** Says how to carry on after Ctrl-C. Stopping at once is safe, because every write is a transaction. */
export function onInterrupt(advice: string): void {
  process.once("SIGINT", () => {
    note(`\nInterrupted. ${advice}`);
    process.exit(130);
  });
}

/** Lines up columns. The last is left as it is, so that is the place for users' text. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]?.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]!.length), 0)) ?? [];
  const padded = (row: readonly string[]): string[] =>
    row.map((cell, column) => (column < row.length - 1 ? cell.padEnd(widths[column]!) : cell));
  return rows.map((row) => padded(row).join("  ").trimEnd()).join("\n");
}

/** What a user's own module logs is not a result, and would break --json. */
export function logToStandardError(): void {
  globalThis.console = new Console(process.stderr);
}
