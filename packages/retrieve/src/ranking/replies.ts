// "What name did you suggest?" is most like "Suggest a name", and nothing like the reply that it wants.
import { isModel } from "@agent-memlab/core";
import { type Question, requestShare } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { onlyAsks } from "./traits.ts";

const INHERITED = { askedFor: 0.5, ofQuestion: 0.1 };
/** In tokens. A longer reply names its subject, and is found by itself. */
const SHORT = 100;

/** The log chances, with an assistant's reply given a share of the chance of the turn that it answers. */
export function withReplies(
  logChances: readonly number[],
  candidates: readonly Candidate[],
  question: Question,
): number[] {
  const ofQuestion = INHERITED.ofQuestion * (1 - requestShare(question));
  return logChances.map((own, row) => {
    const { memory, previous, traits } = candidates[row]!;
    if (!previous || traits.tokens > SHORT || !isModel(memory.speaker) || isModel(previous.memory.speaker)) return own;
    const share = question.asksWhatModelSaid ? INHERITED.askedFor : onlyAsks(previous.memory) ? ofQuestion : 0;
    return Math.max(own, logChances[row - 1]! + Math.log(share));
  });
}
