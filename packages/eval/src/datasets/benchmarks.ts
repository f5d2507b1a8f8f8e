import { validate } from "@agent-memlab/core";
import { type BenchmarkTurn, beamTurns, locomoHistory, longMemEvalHistory, readDate } from "@agent-memlab/ingest";
import * as z from "zod";
import type { Conversation, Question } from "./dataset.ts";

/** The benchmarks' labels sometimes name a turn that does not exist. Questions are asked as the last turn ends. */
function conversationOf(id: string, turns: BenchmarkTurn[], questions: Question[]): Conversation {
  const ids = new Set(turns.map((turn) => turn.id));
  return {
    id,
    memories: turns,
    questions: questions.map((question) => ({
      ...question,
      evidence: question.evidence.filter((id) => ids.has(id)),
      now: question.now ?? turns.at(-1)?.at,
    })),
  };
}

// Category 5, adversarial, has no answer in the conversation.
const LOCOMO_CATEGORIES: Record<number, string> = { 1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop" };

const locomoQuestions = z.object({
  qa: z.array(z.object({ question: z.string(), category: z.coerce.number(), evidence: z.array(z.string()).nullish() })),
});

/** Some labels hold several ids, a stray colon or a leading zero. */
const locomoTurnIds = (label: string): string[] =>
  Array.from(label.matchAll(/D:?0*(\d+):0*(\d+)/g), ([, session, turn]) => `D${session}:${turn}`);

export function fromLocomo(sample: unknown): Conversation {
  const { id, turns } = locomoHistory(sample);
  const questions = validate(locomoQuestions, sample, "sample").qa.map(({ question, category, evidence }) => ({
    text: question,
    category: LOCOMO_CATEGORIES[category],
    evidence: category in LOCOMO_CATEGORIES ? (evidence ?? []).flatMap(locomoTurnIds) : [],
  }));
  return conversationOf(id, turns, questions);
}

const longMemEvalQuestion = z.object({
  question: z.string(),
  question_type: z.string().optional(),
  question_date: z.string().nullish(),
});

export function fromLongMemEval(item: unknown): Conversation {
  const { id, turns, evidence } = longMemEvalHistory(item);
  const { question, question_type, question_date } = validate(longMemEvalQuestion, item, "item");
  const now = question_date ? readDate(question_date, "item.question_date") : undefined;
  // An abstention has no answer to find, and the benchmark's authors leave it out of retrieval scores too.
  const scored = id.endsWith("_abs") ? [] : evidence;
  return conversationOf(id, turns, [{ text: question, category: question_type, evidence: scored, now }]);
}

const beamProbes = z.record(
  z.string(),
  z.array(z.object({ question: z.string(), source_chat_ids: z.unknown().optional() })),
);

/** Sources come as a list, or grouped by their part in the answer. */
const beamTurnIds = (sources: unknown): string[] =>
  typeof sources === "object" || sources === undefined
    ? Object.values(sources ?? {}).flatMap(beamTurnIds)
    : [String(sources)];

export function fromBeam(id: string, chat: unknown, probes: unknown): Conversation {
  const questions = Object.entries(validate(beamProbes, probes, "probing_questions")).flatMap(([category, list]) =>
    list.map(({ question, source_chat_ids }) => ({ text: question, category, evidence: beamTurnIds(source_chat_ids) })),
  );
  return conversationOf(id, beamTurns(chat), questions);
}
