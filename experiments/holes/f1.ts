// LoCoMo's answer score (Maharana et al., ACL 2024).
import { mean } from "@agent-memlab/eval";
import { stemmer } from "stemmer";

const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
const IGNORED = new Set(["", "a", "an", "the", "and"]);

const stemsOf = (answer: string): string[] =>
  answer
    .toLowerCase()
    .replace(ASCII_PUNCTUATION, "")
    .split(/\s+/)
    .filter((word) => !IGNORED.has(word))
    .map(stemmer);

function tokenF1(answer: string, gold: string): number {
  const [given, wanted] = [stemsOf(answer), stemsOf(gold)];
  const unmatched = [...wanted];
  for (const stem of given) if (unmatched.includes(stem)) unmatched.splice(unmatched.indexOf(stem), 1);
  const shared = wanted.length - unmatched.length;
  return shared === 0 ? 0 : (2 * shared) / (given.length + wanted.length);
}

/** An open-domain answer gives its reasons after a semicolon, and those are not scored. */
export const scoredPart = (gold: string, kind: string): string => (kind === "open-domain" ? gold.split(";")[0]! : gold);

/** From 0 to 1. A multi-hop answer is a list, and each gold item takes its best match. */
export function answerF1(answer: string, gold: string, kind: string): number {
  if (kind !== "multi-hop") return tokenF1(answer, scoredPart(gold, kind));
  return mean(gold.split(",").map((item) => Math.max(...answer.split(",").map((part) => tokenF1(part, item)))));
}
