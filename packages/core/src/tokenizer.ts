import ranks from "gpt-tokenizer/bpeRanks/o200k_base";
import { GptEncoding } from "gpt-tokenizer/GptEncoding";

/** Counts the tokens in a text. */
export type Tokenizer = (text: string) => number;

// A marker such as <|endoftext|> in a user's text is only text.
const noSpecialTokens = { disallowedSpecial: new Set<string>() };

/** Made on first use, because indexing 200,000 tokens takes longer than many a command that counts none. */
let encoding: GptEncoding | undefined;

/** Exact for OpenAI's current models. */
export const o200k: Tokenizer = (text) => {
  encoding ??= GptEncoding.getEncodingApi("o200k_base", () => ranks);
  return encoding.countTokens(text, noSpecialTokens);
};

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
