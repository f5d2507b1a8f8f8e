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

const wordingOf = (text: string): string =>
  wordsOf(text)
    .map(({ word }) => word)
    .join(" ");

/** The quote as the text spells it, if the text has its words. */
function locate(quote: string, text: string): string | undefined {
  const [wanted, words] = [wordsOf(quote), wordsOf(text)];
  if (wanted.length === 0) return undefined;
  const start = words.findIndex((_, at) => wanted.every(({ word }, n) => words[at + n]?.word === word));
  return start < 0 ? undefined : text.slice(words[start]!.from, words[start + wanted.length - 1]!.to);
}

function inventsSomething(text: string, turn: Turn): boolean {
  const said = new Set(wordsOf(turn.text).map(({ word }) => word));
  return wordsOf(text).some(({ word, from }, place) => {
    const isName = place > 0 && /^\p{Lu}/u.test(text.slice(from));
    return (isName || /\d/.test(word)) && !said.has(word);
  });
}

export default function factsFrom(claims: Claim[], turns: Turn[]): Fact[] {
  const facts: Fact[] = [];
  for (const claim of claims.toSorted((a, b) => a.turn - b.turn)) {
    const turn = turns[claim.turn - 1];
    if (!turn || ["assistant", "tool"].includes(turn.speaker)) continue;
    const quote = locate(claim.quote, turn.text);
    if (quote === undefined || inventsSomething(claim.text, turn)) continue;

    const { text } = claim;
    const { speaker, at, expiresAt } = turn;
    const key = (speaker === "user" ? "" : `${speaker}/`) + claim.key.toLowerCase();
    const current = facts.findLast((fact) => fact.key === key);
    if (current && wordingOf(current.text) === wordingOf(text)) continue;

    const id = JSON.stringify([turn.id, key, text]);
    facts.push({ id, text, key, speaker, at, expiresAt, sources: [{ id: turn.id, quote }] });
  }
  return facts;
}
