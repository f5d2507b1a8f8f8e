import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { MemlabError, messageOf } from "@agent-memlab/core";
import type { Tokens } from "./network.js";

export type TokenizerSpec = {
  /** A tokenizer.json. */
  file: string;
  /** The most tokens that the network is given, with the special ones. */
  window: number;
  /** Replaces the file's own. */
  normalizer?: object;
};

export type Tokenize = {
  text(text: string): Tokens;
  pair(first: string, second: string): Tokens;
  /** How many tokens at the start of a text belong to this prefix, with the special ones before it. */
  prefixLength(prefix: string): number;
};

// The tokenizer reads all that it is given, and this many to a token is more than ordinary text has.
const CHARACTERS_PER_TOKEN = 8;

export async function loadTokenizer({ file, window, normalizer }: TokenizerSpec): Promise<Tokenize> {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  let tokenizer: InstanceType<typeof Tokenizer>;
  try {
    const definition = JSON.parse(await readFile(file, "utf8"));
    // Parsing and building each hold the event loop for tens of milliseconds, so timers get a turn between them.
    await sleep(1);
    tokenizer = new Tokenizer({ ...definition, ...(normalizer && { normalizer }) }, {});
  } catch (cause) {
    const message = `Cannot use the tokenizer ${file}: ${messageOf(cause)}. Copy it from the model again.`;
    throw new MemlabError("MODEL_UNAVAILABLE", message, { file, cause });
  }

  const wrap = (first: string[], second: string[] | null): { tokens: string[]; token_type_ids?: number[] } =>
    tokenizer.post_processor?.(first, second, true) ?? { tokens: [...first, ...(second ?? [])] };
  const idOf = (token: string): number => tokenizer.token_to_id(token) ?? tokenizer.model?.unk_token_id ?? 0;
  const split = (text: string): string[] => tokenizer.tokenize(text.slice(0, window * CHARACTERS_PER_TOKEN));
  // A text is cut before its special tokens are added, so that it keeps the one that ends it.
  const room = window - wrap([], null).tokens.length;

  return {
    text(text) {
      const { tokens } = wrap(split(text).slice(0, room), null);
      // With no special tokens, an empty text would leave the network nothing to run on.
      return { ids: (tokens.length > 0 ? tokens : split(".")).map(idOf) };
    },
    pair(first, second) {
      const [a, b] = [split(first), split(second)];
      const shared = window - wrap([], []).tokens.length;
      // The longer one is cut first.
      const kept = a.slice(0, Math.max(shared - b.length, Math.floor(shared / 2)));
      const { tokens, token_type_ids } = wrap(kept, b.slice(0, shared - kept.length));
      return { ids: tokens.map(idOf), types: token_type_ids };
    },
    prefixLength: (prefix) => (prefix === "" ? 0 : wrap([""], null).tokens.indexOf("") + split(prefix).length),
  };
}
