import type { Span } from "@agent-memlab/core";

const WORD = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?|\[…\]/gu;

type Word = Span & { word: string };

const wordsOf = (text: string): Word[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    word: word.normalize().toLowerCase().replace(/['’]/, ""),
    from: index,
    to: index + word.length,
  }));

/** Where a text has these whole words in this order. Models tidy capitals, spacing and punctuation as they copy. */
export function locate(quote: string, text: string): Span | undefined {
  const [wanted, words] = [wordsOf(quote), wordsOf(text)];
  if (wanted.length === 0) return undefined;
  const start = words.findIndex((_, at) => wanted.every(({ word }, n) => words[at + n]?.word === word));
  return start < 0 ? undefined : { from: words[start]!.from, to: words[start + wanted.length - 1]!.to };
}
