// A word changes its ending, takes a prefix or joins a compound. Its stem and its four-letter pieces outlast that.
import { stemmer as arabic } from "@orama/stemmers/arabic";
import { stemmer as greek } from "@orama/stemmers/greek";
import { stemmer as hindi } from "@orama/stemmers/indian";
import { stemmer as russian } from "@orama/stemmers/russian";
import { fold } from "./analyse.ts";
import { normalise } from "./normalise.ts";

/** The terms that a word may share with another form of itself. Their marks keep them apart from whole words. */
export type Forms = { stem?: string; pieces: string[] };

export const isForm = (term: string): boolean => term[0] === "~" || term[0] === "=";

/** Only where the script names the stemmer. A short text in Latin letters may be taken for the wrong language. */
const STEMMERS: [script: RegExp, stem: (word: string) => string][] = [
  [/^\p{sc=Cyrillic}/u, russian],
  [/^\p{sc=Arabic}/u, arabic],
  [/^\p{sc=Greek}/u, greek],
  [/^\p{sc=Devanagari}/u, hindi],
];
/**
 * Where endings pile up, few of a word's pieces are its root's, so its first five letters stand in for a stem. In Turkish
 * they do as well as a lemmatiser (Can et al., JASIST 2008). Elsewhere they join "Schwester" to "Schwein".
 */
const OPENING = /^.{5}/u;
const AGGLUTINATIVE = new Set(["tr", "fi", "hu", "und"]);
/** Signs of Arabic and Devanagari that writers exchange, or leave out. */
const PLAIN_SIGNS: Record<string, string> = { أ: "ا", إ: "ا", آ: "ا", ى: "ي", ة: "ه", "\u0901": "\u0902" };
const PIECE = 4;
const LONGEST_WORD = 64;

/** Alphabets that are written without spaces. */
export const UNSPACED_ALPHABET = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

function piecesOf(text: string, length: number): string[] {
  const letters = [...text];
  const count = Math.max(0, letters.length - length + 1);
  return Array.from({ length: count }, (_, n) => `~${letters.slice(n, n + length).join("")}`);
}

const plain = (word: string): string =>
  fold(word).replace(/\u093c|\u0901|[ أإآىةـ]/g, (sign) => PLAIN_SIGNS[sign] ?? "");

export function formsOf(word: string, language = "und"): Forms {
  // Nothing shows where such a word ends, so its pieces must not depend on that.
  if (UNSPACED_ALPHABET.test(word)) return { pieces: piecesOf(fold(word), PIECE - 1) };
  const lower = normalise(word.slice(0, LONGEST_WORD).toWellFormed(), "NFKC").toLowerCase();
  const letters = plain(lower);
  const stemmer = STEMMERS.find(([script]) => script.test(lower))?.[1];
  const stem = stemmer ? plain(stemmer(lower)) : AGGLUTINATIVE.has(language) && OPENING.exec(letters)?.[0];
  return { stem: stem ? `=${stem}` : undefined, pieces: piecesOf(`_${letters}_`, PIECE) };
}
