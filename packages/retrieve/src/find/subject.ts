import { analyse, dot, type Entry, fold, isModel, type Memory, o200k, sentencesOf } from "@agent-memlab/core";
import { similarity } from "../classify/classify.ts";
import type { VectorModel } from "../classify/vector-model.ts";
import { keywordsOf } from "../question/keywords.ts";
import { strengthIn } from "../ranking/forms.ts";
import { formSetOf, termSetOf } from "../ranking/traits.ts";
import { patternOfKind } from "./kinds.ts";

/** `vectors` are of `wordingsOf(text)`, in order. */
export type Subject = { text: string; vectors?: readonly Float32Array[]; vectorModel?: VectorModel };

const LEAD_IN =
  /^(?:(?:everything|anything|all|what|whatever|the (?:details|stuff|things?))(?: that)?(?: (?:i|we|you)(?:['’]ve| have)? (?:told you|said|mentioned|discussed|know))? (?:about|of|on|regarding) |that )?(?:my |our |the )?/i;
const NAME = /(?<![\p{L}\d])\p{Lu}[\p{L}\d]+|\S*\d\S*/gu;
/** A subject of so few words needs each of them: "my knee surgery" is not about a sore knee. */
const FEW_WORDS = 2;
/** Similarities. An assistant's short replies are somewhat like everything, and one name is much like another. */
const ALIKE = { person: 0.32, assistant: 0.42, withoutName: 0.48 };
/** No stemmer joins "pregnant" with "pregnancy", or "allergy" with "allergic". */
const LEAST_STEM = 6;
/** In another language: the same stem, or most of the same pieces. */
const SAME_WORD = 0.5;

const withoutLeadIn = (subject: string): string => subject.trim().replace(LEAD_IN, "") || subject;

/** What to embed: the subject, and each of its words if it has only a few. */
export function wordingsOf(subject: string): string[] {
  const bare = withoutLeadIn(subject);
  const words = bare.split(/\s+/).filter((word) => analyse(word).length > 0);
  return words.length === FEW_WORDS ? [bare, ...words] : [bare];
}

function isFormOf(term: string, other: string): boolean {
  const shared = Math.max(LEAST_STEM, Math.min(term.length, other.length) - 1);
  return other.length >= shared && other.startsWith(term.slice(0, shared)) && Math.abs(term.length - other.length) <= 3;
}

export function mentions(memory: Memory, term: string): boolean {
  const terms = termSetOf(memory);
  if (terms.has(term) || (memory.key !== undefined && analyse(memory.key).includes(term))) return true;
  if (term.length >= LEAST_STEM && /^\p{L}+$/u.test(term) && [...terms].some((other) => isFormOf(term, other)))
    return true;
  return !isModel(memory.speaker) && patternOfKind(term)?.test(fold(memory.text)) === true;
}

const LOWER_CASE_WORD = /(?<![\p{L}\d'’])\p{Ll}[\p{Ll}\d]{5,}(?![\p{L}\d'’])/gu;
const DIAGNOSED =
  /diagnos\w+ (?:with|of|is|as|was) (?:an? |type \w+ |stage \w+ |mild |severe |chronic )*([\p{L}-]{3,})/giu;

/**
 * The terms by which a memory names the subject more exactly than it was asked for: "narcolepsy" for "my diagnosis".
 * A tokenizer has one token for each common word, so a word that takes more is a rare one.
 */
export function otherNamesIn({ text }: Memory, subject: Subject): string[] {
  const asked = analyse(withoutLeadIn(subject.text));
  return sentencesOf(text)
    .map(({ from, to }) => text.slice(from, to))
    .filter((sentence) => asked.every((term) => mentions({ text: sentence } as Memory, term)))
    .flatMap((sentence) => [
      ...(sentence.match(LOWER_CASE_WORD) ?? []).filter((word) => o200k(` ${word}`) > 1),
      ...Array.from(sentence.matchAll(DIAGNOSED), ([, condition]) => condition!),
    ])
    .flatMap(analyse)
    .filter((term) => !asked.some((word) => word === term || isFormOf(word, term)));
}

export const nearest = ({ vectors }: Entry, score: (vector: Float32Array) => number): number =>
  vectors.reduce((best, vector) => Math.max(best, score(vector)), -1);

/** Makes the test of whether a memory speaks of the subject by itself: in all of its words, or in others that mean it. */
export function speaksOf({ text, vectors: [whole, ...words] = [], vectorModel }: Subject): (entry: Entry) => boolean {
  const bare = withoutLeadIn(text);
  const keywords = keywordsOf(bare);
  const terms = [...new Set(keywords.phrase)];
  const has = (memory: Memory, term: string): boolean =>
    mentions(memory, term) || (keywords.forms.has(term) && strengthIn(formSetOf(memory), term, keywords) >= SAME_WORD);
  // A capital at the start may only open the sentence.
  const names = analyse((bare === text.trim() ? bare.replace(/^\S+/, "") : bare).match(NAME)?.join(" ") ?? "");
  const likeness = (vector: Float32Array): number => {
    const cosine = dot(vector, whole!);
    const weakest = Math.min(cosine, ...words.map((word) => dot(vector, word)));
    return similarity((cosine + 2 * weakest) / 3, vectorModel);
  };
  return (entry) => {
    const { memory } = entry;
    // "That" names no subject.
    if (terms.length === 0) return false;
    if (terms.every((term) => has(memory, term))) return true;
    const lacksName = names.length > 0 && !names.some((name) => has(memory, name));
    const bar = lacksName ? ALIKE.withoutName : isModel(memory.speaker) ? ALIKE.assistant : ALIKE.person;
    return whole !== undefined && nearest(entry, likeness) >= bar;
  };
}
