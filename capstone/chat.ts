// An agent's loop, with scripted replies.
import { type Hit, type Memlab, openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { NOW } from "../labs/support/conversation.ts";
import { type Assembled, USER } from "./memory.ts";
import type { Message, Parts } from "./parts.ts";

export const CHAT = { user: USER, session: "today", format: openaiChat };
export const LIMITS = { budget: 240, recallBudget: 120 };

/** Makes the request that the model is sent, from the chat so far. */
export type Prepare = (messages: Message[]) => Promise<Message[]>;

// With a model, each reply would be its answer to the request.
const SCRIPT = [
  ["My hotel booking in Kochi is KX-2291. Hold on to that for me.", "I have it."],
  [
    "Draft a note asking my neighbour to water the garden.",
    "Hello! I am away for ten days in October. Could you water the garden twice a week? The can is by the shed. Thank you so much.",
  ],
  [
    "Make it warmer, and mention the holes.",
    "Hello, dear neighbour! While I am away, would you be an angel and water the garden twice a week? Do mind the holes, which are the work of the dog.",
  ],
  [
    "What should I write in the card?",
    "Try this: Wishing you both a long life of small jokes, shared meals and arguments about the thermostat. With all my love, Priya.",
  ],
  [
    "Now a packing list for a wedding somewhere hot.",
    "Two light outfits for the ceremonies, sandals, a shawl, sun cream, insect repellent, an adapter, your medicines and a present.",
  ],
  ["What is my hotel booking and what did my parents send?", "KX-2291, and your grandmother's veena."],
] as const;

/** memlab's `prepare` always uses its own window and layout, so this one is put together from `recall`. */
export const prepareWith =
  (keepRecent: Parts["window"], options: Assembled["options"]): Prepare =>
  async (messages) => {
    const window = await keepRecent(messages, LIMITS.budget - LIMITS.recallBudget);
    const last = window.at(-1)!;
    const isNew = ({ memory }: Hit): boolean => !window.some(({ content }) => content === memory.text);
    const older = await openMemory({
      ...options,
      merge: (lists) => options.merge(lists.map((it) => it.filter(isNew))),
    });
    // One token is for the blank line.
    const asking = { user: USER, budget: LIMITS.recallBudget - 1, now: NOW, keywordFallback: true };
    const { text } = await older.recall(last.content, asking).finally(older.close);
    return [...window.slice(0, -1), { ...last, content: `${text}\n${last.content}`.trimStart() }];
  };

/** For each turn, the chat so far and the request that was made of it. */
export async function playChat(memory: Memlab, prepare: Prepare): Promise<{ chat: Message[]; request: Message[] }[]> {
  const messages: Message[] = [{ role: "system", content: "You are Priya's assistant." }];
  const turns = [];
  for (const [said, reply] of SCRIPT) {
    messages.push({ role: "user", content: said });
    turns.push({ chat: [...messages], request: await prepare([...messages]) });
    messages.push({ role: "assistant", content: reply });
    await memory.record(messages, CHAT);
  }
  return turns;
}

export const transcriptOf = (messages: Message[]): string =>
  messages.map(({ role, content }) => `[${role}]\n${content}`).join("\n\n");
