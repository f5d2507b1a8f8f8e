// Four ways to store a chat that is passed again and again, and what can happen to it between two calls.
import { openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";

type Message = { role: string; content: string; id?: string };

export type Case = {
  /** Messages with a space between them. A question ends in "?", and an id stands before a colon. */
  first: string;
  /** A turn that is forgotten between the two calls. */
  forgotten?: string;
  second: string;
  wanted: string;
};

const FIRST = "River? Nile. City? Oslo.";

export const CASES: Record<string, Case> = {
  "one more exchange": { first: FIRST, second: `${FIRST} Peak? Eiger.`, wanted: `${FIRST} Peak? Eiger.` },
  "a retry": { first: FIRST, second: FIRST, wanted: FIRST },
  "the same words again": { first: FIRST, second: `${FIRST} City? Lima.`, wanted: `${FIRST} City? Lima.` },
  "a trimmed history": { first: FIRST, second: "City? Oslo. Peak? Eiger.", wanted: `${FIRST} Peak? Eiger.` },
  "a regenerated reply": { first: FIRST, second: "River? Nile. City? Lima.", wanted: "River? Nile. City? Lima." },
  "a retry, with Nile forgotten": { first: FIRST, forgotten: "Nile.", second: FIRST, wanted: "River? City? Oslo." },
  "an edited question": { first: FIRST, second: "River? Nile. Peak? Eiger.", wanted: "River? Nile. Peak? Eiger." },
  "the same edit, with ids": {
    first: "a:River? b:Nile. c:City? d:Oslo.",
    second: "a:River? b:Nile. c:Peak? e:Eiger.",
    wanted: "River? Nile. Peak? Eiger.",
  },
};

const messagesOf = (history: string): Message[] =>
  history.split(" ").map((word) => {
    const [content = "", id] = word.split(":").reverse();
    return { role: content.endsWith("?") ? "user" : "assistant", content, ...(id && { id }) };
  });

const textsOf = (history: string): string[] => messagesOf(history).map(({ content }) => content);

/** Gives the texts that are stored after both calls. */
type Recorder = (history: Case) => Promise<string[]>;

const byRule =
  (rule: (stored: string[], passed: string[]) => string[]): Recorder =>
  async ({ first, forgotten, second }) =>
    rule(
      rule([], textsOf(first)).filter((text) => text !== forgotten),
      textsOf(second),
    );

async function record({ first, forgotten, second }: Case): Promise<string[]> {
  const memory = await openMemory({ path: ":memory:", embedder: false });
  const user = "priya";
  const chat = { user, session: "quiz", format: openaiChat };
  const stored = async () => (await memory.list({ user })).memories;
  await memory.record(messagesOf(first), chat);
  const ids = (await stored()).flatMap(({ id, text }) => (text === forgotten ? id : []));
  if (forgotten) await memory.forget({ user, ids });
  await memory.record(messagesOf(second), chat);
  const texts = (await stored()).map(({ text }) => text);
  await memory.close();
  return texts;
}

export const RECORDERS: Record<string, Recorder> = {
  "Append all": byRule((stored, passed) => [...stored, ...passed]),
  "Skip known texts": byRule((stored, passed) => [...stored, ...passed.filter((text) => !stored.includes(text))]),
  "Replace the chat": byRule((_stored, passed) => passed),
  "`record`": record,
};

/** How many turns are missing from what is stored, and how many should not be there. */
export function faults(stored: readonly string[], { wanted }: Case): { lost: number; extra: number } {
  const missing = textsOf(wanted);
  let extra = 0;
  for (const text of stored) {
    if (missing.includes(text)) missing.splice(missing.indexOf(text), 1);
    else extra++;
  }
  return { lost: missing.length, extra };
}
