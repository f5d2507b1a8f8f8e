// An invented person, whose few telling words lie among many chats that tell nothing.
import { localEmbedder } from "@agent-memlab/embed";
import { cachedEmbedder } from "@agent-memlab/eval";
import { openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { afterAll, onTestFinished } from "vitest";

export const user = "ann";
const NOW = Date.parse("2026-05-20T12:00:00Z");
export const daysAgo = (days) => NOW - days * 86_400_000;

export const model = cachedEmbedder(localEmbedder(), { path: ":memory:" });
afterAll(() => model.close());

/** The user speaks first, and the turns are a minute apart. */
export const chatOf = (session, days, ...texts) =>
  texts.map((text, n) => ({ text, session, speaker: n % 2 ? "assistant" : "user", at: daysAgo(days) + n * 60_000 }));

export const SUBJECTS =
  `canal locks, glaciers, Morse code, sonnets, lighthouses, fractions, bee dances, magnets, the Silk Road,
  sundials, hash tables, volcanoes, tariffs, semaphore, fossils, radar, heraldry, monsoons, prime numbers, windmills,
  papyrus, aqueducts, comets, stained glass, barcodes, coral reefs, mosaics, zeppelins, peat bogs, telescopes`.split(
    /,\s+/,
  );

export const idleChats = SUBJECTS.flatMap((subject, n) =>
  chatOf(
    `idle ${n}`,
    15 + 7 * n,
    `What is the main thing to know about ${subject}?`,
    `The key to ${subject} is one simple idea, and the details all follow from it.`,
    `Which book on ${subject} is a good start?`,
    `Any recent introduction to ${subject} will do.`,
  ),
);

/** A text is said in a chat of its own, each a month after the one before. Anything else is stored as it is. */
export async function knowing(things, options = {}) {
  const memory = await openMemory({ path: ":memory:", embedder: model, ...options });
  onTestFinished(() => memory.close());
  const own = things.flatMap((thing, n) =>
    typeof thing === "string" ? chatOf(`own ${n}`, 30 * (things.length - n), thing, "Let me think.") : thing,
  );
  await memory.add([...idleChats, ...own], { user });
  const prepare = (content, more) =>
    memory.prepare([{ role: "user", content }], {
      user,
      session: "new",
      format: openaiChat,
      budget: 4000,
      recallBudget: 250,
      now: NOW,
      ...more,
    });
  return {
    memory,
    prepare,
    sentWith: async (content, more) => (await prepare(content, more)).recalled.text,
    recall: (question, budget, more) => memory.recall(question, { user, budget, now: NOW, ...more }),
    profile: (budget, more) => memory.profile({ user, budget, now: NOW, ...more }),
  };
}
