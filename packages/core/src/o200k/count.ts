import { once } from "../memoise.ts";
import { countByMerging } from "./byte-pairs.ts";
import { UNICODE, VOCABULARY } from "./data.ts";
import { NO_TOKEN, rankOf } from "./vocabulary.ts";

/** Matches the next piece of a text: a word, a few digits, punctuation or space. No token spans two pieces. */
function piecePattern({ letter, number, upper, lower }: typeof UNICODE, space: string, flags: string): RegExp {
  const lead = `[^\\r\\n${letter}${number}]?`;
  const contraction = "(?:'(?:[sS\\u017fdDmMtT]|[lL][lL]|[vVrR][eE]))?";
  const kinds = [
    `${lead}[${upper}]*[${lower}]+${contraction}`,
    `${lead}[${upper}]+[${lower}]*${contraction}`,
    `[${number}]{1,3}`,
    ` ?[^${space}${letter}${number}]+[\\r\\n/]*`,
    `[${space}]*[\\r\\n]+`,
    `[${space}]+(?![^${space}])`,
    `[${space}]+`,
  ];
  return new RegExp(kinds.join("|"), flags);
}

const asciiPiece = once(() =>
  piecePattern({ letter: "A-Za-z", number: "0-9", upper: "A-Z", lower: "a-z" }, "\\t-\\r ", "y"),
);
/** Slow to compile, so text in ASCII goes without it. */
const unicodePiece = once(() => piecePattern(UNICODE, "\\p{White_Space}", "uy"));
const loadVocabulary = once(() => atob(VOCABULARY));

const encoder = new TextEncoder();
/** Serves every text of ordinary length, since making a typed array takes longer than counting a line. */
const sharedBytes = new Uint8Array(2 ** 14);

/** Where the characters that begin at `from` end in UTF-8, given how many UTF-16 units they are. */
function endOfUnits(bytes: Uint8Array, from: number, units: number): number {
  let at = from;
  for (let left = units; left > 0; ) {
    const first = bytes[at]!;
    at += first < 0x80 ? 1 : first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
    left -= first < 0xf0 ? 1 : 2;
  }
  return at;
}

/** A marker such as <|endoftext|> is only text here. */
export function countO200k(text: string): number {
  const vocabulary = loadVocabulary();
  const bytes = 3 * text.length <= sharedBytes.length ? sharedBytes : new Uint8Array(3 * text.length);
  const isAscii = encoder.encodeInto(text, bytes).written === text.length;
  const piece = isAscii ? asciiPiece() : unicodePiece();

  let tokens = 0;
  piece.lastIndex = 0;
  for (let read = 0, from = 0; piece.test(text); read = piece.lastIndex) {
    const to = isAscii ? piece.lastIndex : endOfUnits(bytes, from, piece.lastIndex - read);
    tokens += rankOf(vocabulary, bytes, from, to) === NO_TOKEN ? countByMerging(vocabulary, bytes, from, to) : 1;
    from = to;
  }
  return tokens;
}
