import { o200k } from "agent-memlab/format";

type Message = { role: string };

/** A little more than a provider charges, which is the safe side to err on. */
const priceOf = (messages: Message[]): number =>
  messages.reduce((sum, message) => sum + o200k(JSON.stringify(message)), 0);

export default function keepRecent<M extends Message>(messages: M[], budget: number): M[] {
  const system = messages.filter(({ role }) => role === "system");
  const from = (index: number): M[] => [...system, ...messages.slice(index)];
  // A cut just before a user message parts no call from its result, and no answer from its question.
  return from(messages.findIndex(({ role }, index) => role === "user" && priceOf(from(index)) <= budget));
}
