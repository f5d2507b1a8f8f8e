import type { Printable } from "./elements.ts";

const SPACE = 32;
const [STOP, COMMA, QUESTION_MARK, EXCLAMATION_MARK] = [46, 44, 63, 33];
const LETTER = /\p{L}/u;

const isAsciiLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
const isLetter = (code: number): boolean => (code < 128 ? isAsciiLetter(code) : LETTER.test(String.fromCharCode(code)));
const endsClause = (code: number): boolean =>
  code === STOP || code === COMMA || code === QUESTION_MARK || code === EXCLAMATION_MARK;

/**
 * Whether a memory's line must take more o200k tokens than `room`. A token begins at its dash, at its speaker, at each
 * word, and at the punctuation after one. It reads no further than it must.
 */
export function surelyExceeds({ text, speaker }: Printable, room: number): boolean {
  let tokens = speaker ? 2 : 1;
  for (let at = 0, previous = SPACE; at < text.length && tokens <= room; at++) {
    const code = text.charCodeAt(at);
    if (previous === SPACE ? isLetter(code) : endsClause(code) && isAsciiLetter(previous)) tokens++;
    previous = code;
  }
  return tokens > room;
}
