// A one-off order looks much like a rule, and a rule is sent for ever. So the classifier alone does not decide.
import { fold, PROJECT_FIELD, type Span, sentencesOf } from "@agent-memlab/core";
import { CUES } from "../classify/cues.ts";
import { isNote, isThePerson } from "../question/speakers.ts";
import type { Statement } from "./statements.ts";

/** A longer message is mostly pasted, and its orders are not the person's. */
const LONGEST_MESSAGE = 1000;
const CODE = /^\s*(?:\/\/|#|--)|[;{}]\s*$|\s=\s/;
const FOR_ONCE =
  /\b(?:(?:for|in|on) this (?!(?:and|chat|point)\b)|this (?:once|time)\b|just for\b)|^\W*(?:translate|rewrite|proofread|correct)\b.*:/;
const FOR_GOOD =
  /^\W*(?:please )?(?:always|never)\b.*\b(?:me|my|i|you|your)\b|\b(?:from now on|going forward|at all times|make it a (?:habit|rule)|(?:every|each) (?:answer|reply|response))\b/;
const POINTS_BACK = /\b(?:it|them|they|that|those|this|these)\b/i;

/** How sure the classifier must be, by how plainly the words say that it is to last. */
function chanceNeeded(folded: string): number {
  if (FOR_GOOD.test(folded)) return 0.1;
  const hints =
    CUES.standing.test(folded) || CUES.replies.test(folded) || (CUES.forbids.test(folded) && !POINTS_BACK.test(folded));
  return hints ? 0.4 : 0.85;
}

export function readsAsRule({ act, text }: Statement): boolean {
  if (act.instruction < 0.1 || CODE.test(text)) return false;
  const folded = fold(text);
  return act.instruction >= chanceNeeded(folded) && (FOR_GOOD.test(folded) || !FOR_ONCE.test(folded));
}

/** "In this repo, always use pnpm". The classifier knows rules about replies, and is unsure of rules about code. */
const ABOUT_THE_WORK =
  /^\W*(?:(?:(?:for|in|on|across) (?:this|all|every)(?: \w+){1,3}|here|also|and|please|remember)\W+){0,2}(?:we )?(?:always|never(?! mind)|from now on)\b[^?]*$/;

/** When asked in a `project`, the rules of any project's work count too. */
export function isInstruction(statement: Statement, speakers: readonly string[], project?: string): boolean {
  const { speaker, text, sources, metadata } = statement.entry.memory;
  // A model wrote it, and only the person sets rules.
  if (sources) return false;
  if (isNote(statement.entry.memory) || text.length > LONGEST_MESSAGE || !isThePerson(speaker, speakers)) return false;
  const isOfProject = project !== undefined && metadata?.[PROJECT_FIELD] !== undefined;
  return readsAsRule(statement) || (isOfProject && ABOUT_THE_WORK.test(fold(statement.text)));
}

/** What to quote for a statement. "Never use them" says nothing without the sentence before it. */
export function spanToQuote(statement: Statement): Span {
  const { from, to, text, entry } = statement;
  if (!readsAsRule(statement)) return { from, to };
  const sentences = sentencesOf(entry.memory.text);
  const before = POINTS_BACK.test(text) ? sentences.findLast((sentence) => sentence.to <= from) : undefined;
  // "No markdown, no bold" goes on from a rule, and would be none alone.
  const after = sentences.find((sentence) => sentence.from >= to);
  const goesOn = after !== undefined && CUES.forbids.test(fold(entry.memory.text.slice(after.from, after.to)));
  return { from: before?.from ?? from, to: goesOn ? after.to : to };
}
