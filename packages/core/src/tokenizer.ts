import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

/** Counts the tokens in a text. */
export type Tokenizer = (text: string) => number;

// A marker such as <|endoftext|> in a user's text is only text.
const noSpecialTokens = { disallowedSpecial: new Set<string>() };

/** Exact for OpenAI's current models. */
export const o200k: Tokenizer = (text) => countTokens(text, noSpecialTokens);

/** Four characters to a token on each line, with newlines free. Easy on paper, and far too low for Chinese or code. */
export const roughTokens: Tokenizer = (text) =>
  text.split("\n").reduce((sum, line) => sum + (line === "" ? 0 : Math.max(1, Math.floor(line.length / 4))), 0);
