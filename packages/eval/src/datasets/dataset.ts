import {
  LIMITS,
  MemlabError,
  type Memory,
  type Moment,
  momentSchema,
  type NewMemory,
  nameSchema,
  textUpTo,
  toDraft,
  validate,
} from "@agent-memlab/core";
import * as z from "zod";

export type Question = {
  text: string;
  /** The ids of the memories that answer it. A question with none is not scored. */
  evidence: readonly string[];
  category?: string;
  /** When it is asked. By default, the time of the latest memory. */
  now?: Moment;
};

/** One user's memories. Its questions are never asked of another conversation. */
export type Conversation = {
  id?: string;
  memories: readonly (NewMemory & { id: string })[];
  questions: readonly Question[];
};

export type Dataset = { name: string; conversations: readonly Conversation[] };

export type CheckedQuestion = Question & { now: string };
export type CheckedConversation = { id: string; memories: Memory[]; questions: CheckedQuestion[] };

// Stands in for the clock when nothing is dated, so that a run does not depend on the day it is made.
const UNDATED = "2025-01-01T00:00:00.000Z";

// People who type a file number their memories, and leave the brackets off a list of one.
const label = z.preprocess((value) => (typeof value === "number" ? String(value) : value), nameSchema);
const labels = z.preprocess((value) => (value === undefined ? value : [value ?? []].flat()), z.array(label));

const conversationSchema = z.object({
  id: label.nullish(),
  memories: z.array(z.looseObject({ id: label, session: label.nullish() })),
  questions: z.array(
    z.object({
      text: textUpTo(LIMITS.question, "Shorten it").refine((text) => text.trim() !== "", "must not be empty"),
      evidence: labels,
      category: label.nullish(),
      now: momentSchema.nullish(),
    }),
  ),
});

function refuse(field: string, problem: string): never {
  throw new MemlabError("INVALID_INPUT", `${field} ${problem}`, { field });
}

/** Validates the conversation at `position` of a data set, and fills in its times. */
export function checkConversation(conversation: unknown, position: number): CheckedConversation {
  const name = `conversations[${position}]`;
  const given = validate(conversationSchema, conversation, name);
  const drafts = given.memories.map((memory, i) => ({ ...toDraft(memory, `${name}.memories[${i}]`), id: memory.id }));
  const times = drafts.flatMap(({ at, storedAt }) => at ?? storedAt ?? []);
  const latest = times.sort().at(-1) ?? UNDATED;

  const ids = new Set<string>();
  for (const [index, { id }] of drafts.entries()) {
    if (ids.has(id)) refuse(`${name}.memories[${index}].id`, `repeats ${JSON.stringify(id)}. Give each its own id.`);
    ids.add(id);
  }

  const questions = given.questions.map(({ text, evidence, category, now }, index) => {
    const unknown = evidence.find((id) => !ids.has(id));
    if (unknown !== undefined) {
      const problem = `names ${JSON.stringify(unknown)}, but no memory has that id.`;
      refuse(`${name}.questions[${index}].evidence`, `${problem} List the ids of the memories that answer it.`);
    }
    const asked = new Date(now ?? latest).toISOString();
    return { text, evidence: [...new Set(evidence)], category: category ?? undefined, now: asked };
  });
  const memories = drafts.map((draft) => ({ storedAt: latest, ...draft }));
  return { id: given.id ?? String(position + 1), memories, questions };
}
