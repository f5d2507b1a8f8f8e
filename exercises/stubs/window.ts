// This keeps the newest messages that fit, one at a time, so the cut can fall between a tool call and its result.
// Make it always keep the system prompt, and after it the newest unbroken run of whole turns that fits.
// A turn is a user message and all that follows it, up to the next one. The last turn always fits.
import { o200k } from "agent-memlab/format";

type Message = { role: string };

/** A little more than a provider charges, which is the safe side to err on. */
const priceOf = (messages: Message[]): number => o200k(JSON.stringify(messages));

export default function keepRecent(messages: Message[], budget: number): Message[] {
  const start = messages.findIndex((_, index) => priceOf(messages.slice(index)) <= budget);
  return messages.slice(start);
}
