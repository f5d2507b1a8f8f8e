// "What name did you suggest?" is most like "Suggest a name", and nothing like the reply that it wants.
import { type Question, requestShare } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";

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
    const { previous, traits } = candidates[row]!;
    if (!previous || traits.tokens > SHORT || !traits.saidByModel || previous.traits.saidByModel) return own;
    const share = question.asksWhatModelSaid ? INHERITED.askedFor : previous.traits.onlyAsks ? ofQuestion : 0;
    return Math.max(own, logChances[row - 1]! + Math.log(share));
  });
}
