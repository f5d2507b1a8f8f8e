import type { Memory } from "./memory.ts";
import { isHuman, isModel } from "./roles.ts";
import { type Span, sentencesOf } from "./sentences.ts";

type Said = Pick<Memory, "text" | "speaker">;

// About the 128 word pieces that small embedding models are trained on.
const PASSAGE_LENGTH = 600;
const PASSAGE = new RegExp(
  [
    `[^]{1,${PASSAGE_LENGTH}}$`,
    `[^]{${PASSAGE_LENGTH / 2},${PASSAGE_LENGTH}}(?:\\n|[.!?]\\s|[。！？])`,
    `[^]{${PASSAGE_LENGTH / 2},${PASSAGE_LENGTH}}\\s`,
    `[^]{${PASSAGE_LENGTH}}`,
  ].join("|"),
  "gu",
);

const FIRST_PERSON = /\b(?:i|im|ive|me|my|mine|myself|we|our)\b/i;
const SETS_RULE =
  /\b(?:always|never|from now|going forward|in future|from here|whenever|(?:every|each|any) time|stop|quit|no more|default|your (?:answer|repl|respons)\w+)\b/i;
/** "What should I cook?" tells nothing. "What should I cook, as I can't eat eggs?" does. */
const BARE_QUESTION =
  /^(?:wh(?:at|ich|o|en|ere|y)|how|can|could|do|does|did|is|are|should|would|will|any)\b(?!.*(?:[,;(–—]| - |\b(?:since|because|as|given|that|with my)\b)).*\?$/is;
const SENTENCE_LENGTH = { least: 10, most: 400 };
const ASKS = /[?？؟]$/;
const FEW_SENTENCES = 5;
const MOST_SENTENCES = 8;

/** A long text is cut, between sentences if possible, so that its end counts too. Each comes once. */
export function cutIntoPassages(text: string): string[] {
  const passages = new Set(text.match(PASSAGE)?.map((passage) => passage.trim()));
  passages.delete("");
  return [...passages];
}

const withSpeaker = (text: string, speaker: string | undefined): string =>
  speaker === undefined ? text : `${speaker}: ${text}`;

export const passagesOf = ({ text, speaker }: Said): string[] =>
  cutIntoPassages(text).map((passage) => withSpeaker(passage, speaker));

/**
 * The sentences in which someone may speak of themselves in passing, which a passage's vector would drown.
 * Of very many, those at the two ends count, since the middle of a long message is mostly pasted.
 */
export function ownSentences({ text, speaker }: Said): Span[] {
  const sentences = isModel(speaker) ? [] : sentencesOf(text);
  if (sentences.length < 2) return [];
  // In a few lines to an assistant, "Sold the car" needs no "I", and neither does another language.
  const isTyped = isHuman(speaker) && sentences.length <= FEW_SENTENCES;
  const own = sentences.filter(({ from, to }) => {
    if (to - from < SENTENCE_LENGTH.least || to - from > SENTENCE_LENGTH.most) return false;
    const sentence = text.slice(from, to);
    if (SETS_RULE.test(sentence)) return true;
    return FIRST_PERSON.test(sentence) ? !BARE_QUESTION.test(sentence) : isTyped && !ASKS.test(sentence);
  });
  return own.toSpliced(MOST_SENTENCES / 2, own.length - MOST_SENTENCES);
}

/** Those of `ownSentences` that get a vector. In talk between named people it would double the cost, for little gain. */
const embeddedSentences = (memory: Said): Span[] =>
  memory.speaker === undefined || isHuman(memory.speaker) ? ownSentences(memory) : [];

/** What a memory's vectors are made of, in order. Changing it leaves stored vectors matched to the wrong words. */
export const textsToEmbed = (memory: Said): string[] => [
  ...passagesOf(memory),
  ...embeddedSentences(memory).map(({ from, to }) => withSpeaker(memory.text.slice(from, to), memory.speaker)),
];
