// This keeps the newest messages that fit, one at a time, so the cut can fall between a tool call and its result.
// Make it always keep the system prompt, and after it the longest unbroken run of whole turns that ends the chat and fits.
//
// The system prompt, if there is one, is the first message. A turn is a user message and all that follows it, up to the
// next one. A window fits if its priceOf, system prompt included, is no more than the budget. The last turn always fits.
// Return the messages unchanged and in order, and leave `messages` as it was.
import { o200k } from "agent-memlab/format";

type Message = { role: string };

/** A little more than a provider charges, which is the safe side to err on. */
const priceOf = (messages: Message[]): number =>
  messages.reduce((sum, message) => sum + o200k(JSON.stringify(message)), 0);

export default function keepRecent<M extends Message>(messages: M[], budget: number): M[] {
  const start = messages.findIndex((_, index) => priceOf(messages.slice(index)) <= budget);
  return messages.slice(start);
}
