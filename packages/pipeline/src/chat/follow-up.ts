import { analyse, type Decompose } from "@agent-memlab/core";
import type { ChatTurn } from "./turns.ts";

const CARRIES_ON = /^\W*(?:and|but|or|also|so|then|what about|how about|what else|same)\b/i;
const POINTS_BACK = /\b(?:he|him|his|she|her|hers|they|them|their|theirs|it|its|that|those|these|there|then|one)\b/i;
/** With more keywords than this, a question can be searched for as it is. */
const MOST_TERMS = 6;
const CONTEXT_LENGTH = 300;
const MOST_NAMES = 3;

/** Someone who pastes a document asks about it at the top or at the bottom. */
const QUESTION_ENDS = 1000;

export const endsOf = (text: string): string =>
  (text.length <= 2 * QUESTION_ENDS
    ? text
    : `${text.slice(0, QUESTION_ENDS)}\n${text.slice(-QUESTION_ENDS)}`
  ).toWellFormed();

function isFollowUp(question: string): boolean {
  const terms = analyse(question).length;
  return terms <= 1 || (terms <= MOST_TERMS && (CARRIES_ON.test(question) || POINTS_BACK.test(question)));
}

/** Capitalised words, leaving out those such as "Where" that are not keywords. */
function namesIn(text: string): string[] {
  const capitalised = new Set(text.slice(0, CONTEXT_LENGTH).match(/\p{Lu}\p{L}+/gu));
  return [...capitalised].filter((word) => analyse(word).length > 0).slice(0, MOST_NAMES);
}

/**
 * "And her sister?" says too little to search for. It is asked twice: with the names of the turn before it, which
 * supply a missing subject, and with that turn's whole question, which supplies a missing topic.
 */
export function inContext(decompose: Decompose, earlier: readonly Pick<ChatTurn, "role" | "text">[]): Decompose {
  return async (question) => {
    const parts = await decompose(question);
    const asked = earlier.findLast((turn) => turn.role === "user");
    if (!asked || !isFollowUp(question)) return parts;
    const names = [...new Set([...namesIn(asked.text), ...namesIn(earlier.at(-1)!.text)])].slice(0, MOST_NAMES);
    const withTopic = `${question} ${asked.text.slice(0, CONTEXT_LENGTH)}`;
    return [...parts.map((part) => [part, ...names].join(" ")), withTopic];
  };
}
