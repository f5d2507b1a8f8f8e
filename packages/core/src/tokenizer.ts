import { countO200k } from "./o200k/count.ts";

/** Counts the tokens in a text. */
export type Tokenizer = (text: string) => number;

/** Exact for OpenAI's current models. */
export const o200k: Tokenizer = countO200k;

/**
 * A count that errs on the high side for Claude, whose tokenizer is not published. Its requests run at 1.2 to 1.8 times
 * o200k's count. Other scripts than Latin run higher still, so each byte outside ASCII adds 0.3.
 */
export const claudeTokens: Tokenizer = (text) => {
  const bytesOutsideAscii = new TextEncoder().encode(text.replace(/\p{ASCII}+/gu, "")).length;
  return Math.ceil((18 * o200k(text) + 3 * bytesOutsideAscii) / 10);
};

/** Four characters to a token on each line, with newlines free. Easy on paper, and far too low for Chinese or code. */
export const roughTokens: Tokenizer = (text) =>
  text.split("\n").reduce((sum, line) => sum + (line === "" ? 0 : Math.max(1, Math.floor(line.length / 4))), 0);
