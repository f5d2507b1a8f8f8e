// A model has read some turns, oldest first, and made claims about them. This believes every claim. Make it drop one:
//
// 1. whose turn does not exist, or was said by "assistant" or "tool";
// 2. whose quote has no words, or is not in that turn: the same whole words, one straight after another;
// 3. whose text has a name or a number that is no word of that turn. A name is any word but the first that begins with
//    a capital, and a number is any word with a digit in it;
// 4. whose text has the same words as the last fact that you kept under its key. A new value is no reason to drop
//    either fact: the store decides which is current.
//
// Compare words as `wordsOf` gives them. Go through the claims in the order of their turns, and within a turn in the
// order given, and return the facts in that order. Each fact has:
//
// - the claim's `text`, and its turn's `speaker`, `at` and `expiresAt`;
// - one source: the turn's id, and the quote as the turn spells it, from its first word to its last;
// - the claim's `key` in lower case. Unless the speaker is "user", their name goes before it, as in "Ida/home";
// - an `id` made from the turn's id, the key and the text, so that it is the same on a retry, and no other memory's.

export type Turn = { id: string; text: string; speaker: string; at: string; expiresAt?: string };

/** `turn` counts from 1, as the turns were numbered in the prompt. */
export type Claim = { turn: number; quote: string; key: string; text: string };

export type Fact = Turn & { key: string; sources: { id: string; quote: string }[] };

/** Each word in lower case and with no apostrophe, and where it is: the text spells it `text.slice(from, to)`. */
export const wordsOf = (text: string): { word: string; from: number; to: number }[] =>
  Array.from(text.matchAll(/[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu), ({ 0: word, index }) => ({
    word: word.toLowerCase().replace(/['’]/, ""),
    from: index,
    to: index + word.length,
  }));

export default function factsFrom(claims: Claim[], turns: Turn[]): Fact[] {
  return claims.map(({ turn, quote, key, text }, index) => ({
    id: `fact-${index}`,
    text,
    key,
    speaker: "user",
    at: new Date().toISOString(),
    sources: [{ id: turns[turn - 1]?.id ?? "", quote }],
  }));
}
