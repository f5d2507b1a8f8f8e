// Scripts without spaces are compared character by character, and a sign or a currency belongs to its number.
const WORD = /[-+\p{Sc}]?\p{N}+(?:[.,:/-]\p{N}+)*%?|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}'’]+|[.!?]/gu;

const DECISIVE = new RegExp(
  `\\p{N}|n['’]t$|^(?:${[
    "no|not|never|none|nothing|nor|cannot|without|stop|cancel|non|pas|nicht|kein|не|不|没",
    "actually|instead|sorry|meant|correction|rather|wrong|except|only",
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty",
    "half|hundred|thousand|million|billion|today|tomorrow|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day",
  ].join("|")})$`,
  "iu",
);

const endsSentence = (token = "."): boolean => ".!?".includes(token);

function wordsOf(text: string): { all: string[]; decisive: string; names: string[] } {
  const tokens = text.match(WORD) ?? [];
  const all = tokens.filter((token) => !endsSentence(token)).map((word) => word.toLowerCase());
  const names = tokens.filter((token, i) => /^\p{Lu}\p{L}/u.test(token) && !endsSentence(tokens[i - 1]));
  const decisive = all.filter((word) => DECISIVE.test(word)).join(" ");
  return { all, decisive, names: names.map((name) => name.toLowerCase()) };
}

/**
 * Whether a text that an embedder finds nearly the same may say something else: it changes a number, a negation or
 * a name, or swaps a word or two in place. A synonym is spared too, which costs tokens and loses nothing.
 */
export function mayCorrect(later: string, earlier: string): boolean {
  if (later === earlier) return false;
  const [now, before] = [wordsOf(later), wordsOf(earlier)];
  const known = new Set(before.all);
  if (now.decisive !== before.decisive || now.names.some((name) => !known.has(name))) return true;
  const swapped = now.all.filter((word, i) => word !== before.all[i]).length;
  return now.all.length === before.all.length && swapped > 0 && swapped <= 2;
}
