import { type Embedder, MemlabError, type Memory, messageOf } from "@agent-memlab/core";
import type { Arm, ArmAnswer, Ask } from "./arms/arm.ts";
import type { CheckedConversation, CheckedQuestion } from "./datasets/dataset.ts";
import { evidenceShown, holds, isShown, type Shown } from "./evidence.ts";
import { recount } from "./recount.ts";

/** How one arm did on one question. The first three lists run parallel to the budgets. */
export type Outcome = {
  recall: number[];
  tokens: number[];
  milliseconds: number[];
  recallAt10: number;
  /** At the largest budget: the evidence left out, with its rank and any excerpt shown, and the arm's first choices. */
  missed: { id: string; rank: number | null; excerpt?: string }[];
  leaders: string[];
};

export type Trial = {
  conversation: CheckedConversation;
  /** In tokens, for this conversation. */
  budgets: readonly number[];
  embedder: Embedder | undefined;
  onAnswered(): void;
};

/** Puts a conversation's questions to one arm, and scores what comes back without taking the arm's word for it. */
export async function runTrial(arm: Arm, { conversation, budgets, embedder, onAnswered }: Trial): Promise<Outcome[]> {
  const byId = new Map(conversation.memories.map((memory) => [memory.id, memory]));
  const outcomes: Outcome[] = [];
  try {
    const { ask, close } = await arm.open(conversation.memories, embedder);
    try {
      for (const question of conversation.questions) {
        outcomes.push(await score(ask, question, budgets, byId));
        onAnswered();
      }
    } finally {
      await close?.();
    }
  } catch (cause) {
    const message = `The arm "${arm.name}" failed on conversation ${conversation.id}: ${messageOf(cause)}`;
    throw new MemlabError(cause instanceof MemlabError ? cause.code : "INVALID_INPUT", message, { cause });
  }
  return outcomes;
}

async function timed<T>(work: () => Promise<T>): Promise<[result: T, milliseconds: number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

async function score(
  ask: Ask,
  question: CheckedQuestion,
  budgets: readonly number[],
  byId: ReadonlyMap<string, Memory>,
): Promise<Outcome> {
  const { evidence } = question;
  const [answerAt, rankingTime] = await timed(() => ask(question));
  const answers: ArmAnswer[] = [];
  const milliseconds: number[] = [];
  for (const budget of budgets) {
    const [answer, packingTime] = await timed(() => answerAt(budget));
    const claimed = answer.kept.filter(({ memory }) => evidence.includes(memory.id));
    const kept = claimed.map(({ memory, excerpt }) => verified(byId.get(memory.id)!, excerpt, answer.text));
    answers.push({ ...answer, kept });
    milliseconds.push(rankingTime + packingTime);
  }

  const { kept, ranked } = answers.at(-1)!;
  return {
    recall: answers.map((answer) => evidenceShown(question, answer.kept)),
    tokens: answers.map((answer, index) => countWithin(budgets[index]!, answer.text)),
    milliseconds,
    recallAt10: ranked.slice(0, 10).filter((id) => evidence.includes(id)).length / evidence.length,
    missed: evidence
      .filter((id) => !isShown(question, id, kept))
      .map((id) => ({
        id,
        rank: ranked.indexOf(id) + 1 || null,
        excerpt: kept.find(({ memory }) => memory.id === id)?.excerpt,
      })),
    leaders: ranked.slice(0, 3),
  };
}

function countWithin(budget: number, text: string): number {
  const tokens = recount(text);
  if (tokens > budget) {
    const problem = `It spent ${tokens} tokens of a budget of ${budget}.`;
    throw new MemlabError("LIMIT_EXCEEDED", `${problem} Its pack and layout must fit the whole text, in o200k_base.`);
  }
  return tokens;
}

/** What the context really shows of a memory that the arm says it kept. */
function verified(memory: Memory, excerpt: string | undefined, context: string): Shown {
  checkShown({ ...memory, text: excerpt ?? memory.text }, context);
  // A caller's own packer may ignore the excerpt, and show the whole memory.
  if (excerpt === undefined || holds(context, memory.text)) return { memory };
  if (excerpt.split("[…]").every((part) => holds(memory.text, part))) return { memory, excerpt };
  const problem = `Its excerpt of ${JSON.stringify(memory.id)} is not word for word.`;
  throw new MemlabError("INVALID_INPUT", `${problem} Quote the memory, with […] wherever something is left out.`);
}

/** Word by word, because a layout is free to indent, wrap and quote. */
function checkShown(memory: Memory, context: string): void {
  const words = new Set(memory.text.match(/[\p{L}\p{N}]+/gu));
  if (![...words].every((word) => context.includes(word))) {
    const problem = `It kept ${JSON.stringify(memory.id)} but left words of it out of the context.`;
    throw new MemlabError(
      "INVALID_INPUT",
      `${problem} Evidence recall can score only layouts that show all that they are given.`,
    );
  }
}
