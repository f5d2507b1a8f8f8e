import { SIGNALS } from "./signals.ts";

/** What changes a score after the signals have been weighed. */
const ADJUSTMENTS = {
  reply: "it is the assistant's reply to a turn that matches",
  chats: "the question is about the last chat, or the chats of some day",
  latest: "the question wants the newest value",
  profile: "the question is about who the person is",
  rerank: "the reranker moved it",
  repeat: "a better hit has the same words",
  paraphrase: "better hits say the same in other words",
  sameChat: "several things are wanted, and its chat has better hits",
  sameList: "it has no word of the question, and its list or document has better hits",
  unanswered: "it is a question that got no answer, or the reply that gave none",
  outdates: "it is newer than a hit that it may make untrue",
  excerpt: "the excerpt may leave out what matters",
  cost: "the tokens that it takes",
};

export type AdjustmentName = keyof typeof ADJUSTMENTS;

/** In plain words, what a name in `hit.signals` stands for. Undefined for a name of someone else's ranker. */
export function meaningOf(name: string): string | undefined {
  if (Object.hasOwn(ADJUSTMENTS, name)) return ADJUSTMENTS[name as AdjustmentName];
  return Object.hasOwn(SIGNALS, name) ? SIGNALS[name as keyof typeof SIGNALS].means : undefined;
}
