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
import { type Evidence, holds } from "../evidence.ts";

export type Question = {
  text: string;
  /** The ids of the memories that answer it. A question with none is not scored. */
  evidence: readonly string[];
  /** By evidence id, the words of that memory that are the evidence. An excerpt counts only if it shows them. */
  spans?: Readonly<Record<string, string>>;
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

const notBlank = z.refine<string>((text) => text.trim() !== "", "must not be empty");

const conversationSchema = z.object({
  id: label.nullish(),
  memories: z.array(z.looseObject({ id: label, session: label.nullish() })),
  questions: z.array(
    z.object({
      text: textUpTo(LIMITS.question, "Shorten it").check(notBlank),
      evidence: labels,
      spans: z
        .record(z.string(), z.string().check(notBlank), 'must be an object like {"m1": "the words of m1"}')
        .nullish(),
      category: label.nullish(),
      now: momentSchema.nullish(),
    }),
  ),
});

function refuse(field: string, problem: string): never {
  throw new MemlabError("INVALID_INPUT", `${field} ${problem}`, { field });
}

function checkEvidence({ evidence, spans = {} }: Evidence, texts: ReadonlyMap<string, string>, name: string): void {
  const unknown = evidence.find((id) => !texts.has(id));
  if (unknown !== undefined) {
    const problem = `names ${JSON.stringify(unknown)}, but no memory has that id.`;
    refuse(`${name}.evidence`, `${problem} List the ids of the memories that answer it.`);
  }
  for (const [id, span] of Object.entries(spans)) {
    const quoted = JSON.stringify(id);
    if (!evidence.includes(id)) {
      refuse(`${name}.spans`, `names ${quoted}, which is not in its evidence. Key each span by an id from that list.`);
    }
    if (!holds(texts.get(id)!, span)) {
      refuse(`${name}.spans[${quoted}]`, "is not in the text of that memory. Copy it from there, word for word.");
    }
  }
}

/** Validates the conversation at `position` of a data set, and fills in its times. */
export function checkConversation(conversation: unknown, position: number): CheckedConversation {
  const name = `conversations[${position}]`;
  const given = validate(conversationSchema, conversation, name);
  const drafts = given.memories.map((memory, i) => ({ ...toDraft(memory, `${name}.memories[${i}]`), id: memory.id }));
  const times = drafts.flatMap(({ at, storedAt }) => at ?? storedAt ?? []);
  const latest = times.sort().at(-1) ?? UNDATED;

  const texts = new Map<string, string>();
  for (const [index, { id, text }] of drafts.entries()) {
    if (texts.has(id)) refuse(`${name}.memories[${index}].id`, `repeats ${JSON.stringify(id)}. Give each its own id.`);
    texts.set(id, text);
  }

  const questions = given.questions.map(({ text, evidence, spans, category, now }, index) => {
    const wanted = { evidence: [...new Set(evidence)], ...(spans && { spans }) };
    checkEvidence(wanted, texts, `${name}.questions[${index}]`);
    const asked = new Date(now ?? latest).toISOString();
    return { text, ...wanted, category: category ?? undefined, now: asked };
  });
  const memories = drafts.map((draft) => ({ storedAt: latest, ...draft }));
  return { id: given.id ?? String(position + 1), memories, questions };
}
