import { openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { onTestFinished } from "vitest";

export const ann = { user: "ann", session: "s1", format: openaiChat };

/** Messages that take turns, the user first. */
export const chat = (...texts) => texts.map((content, i) => ({ role: i % 2 ? "assistant" : "user", content }));

/** Turns about nothing that any test asks for. */
export const filler = (turns) =>
  Array.from({ length: turns }, (_, n) => [`Spell number ${n} slowly.`, `Number ${n}, ${"spelt ".repeat(20)}`]).flat();

export async function open(options = {}) {
  const memory = await openMemory({ path: ":memory:", embedder: false, ...options });
  onTestFinished(() => memory.close());
  const stored = async () => (await memory.list({ user: "ann" })).memories;
  return { memory, stored, texts: async () => (await stored()).map(({ text }) => text) };
}
