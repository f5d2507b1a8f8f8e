import {
  type Embedder,
  embedChecked,
  embedderForStore,
  functionSchema,
  MemlabError,
  type Progress,
  textsToEmbed,
  validate,
} from "@agent-memlab/core";
import { localEmbedder } from "@agent-memlab/embed";
import * as z from "zod";
import { type Arm, MEMLAB } from "./arms/arm.ts";
import { bm25, newestFirst, oracle, rankFusion, vectors } from "./arms/baselines.ts";
import { armFor, type CustomArm } from "./arms/custom-arm.ts";
import { pipelineArm } from "./arms/pipeline-arm.ts";
import { type Budget, budgetSchema, defaultBudgets, labelOf, sizeOf, tokensFor } from "./budgets.ts";
import { cachedEmbedder } from "./cached-embedder.ts";
import { type CheckedConversation, checkConversation, type Dataset } from "./datasets/dataset.ts";
import { worstMisses } from "./report/misses.ts";
import type { Report } from "./report/report.ts";
import { type QuestionResult, summarise } from "./report/summarise.ts";
import { mean } from "./statistics.ts";
import { runTrial } from "./trial.ts";

export type EvaluateOptions = {
  /** By default 0.5%, 2% and 8%, or 50, 100 and 200 tokens for short conversations. */
  budgets?: readonly Budget[];
  /** Your own arms, by name. They run beside the built-in ones. */
  arms?: Record<string, CustomArm>;
  /** The local model by default. `false` leaves out the arms that need vectors. */
  embedder?: Embedder | false;
  /** A file to keep embeddings in, or `false` to keep none. By default, one in the user's cache folder. */
  cache?: string | false;
  /** For the bootstrap. */
  seed?: number;
  /** Counts the memories that have been embedded or found in the cache. */
  onEmbedded?: Progress;
  /** Counts questions, once for each arm. */
  onAnswered?: Progress;
};

const progressSchema = functionSchema<Progress>().optional();
const datasetSchema = z.object({ name: z.string(), conversations: z.array(z.unknown()) });
const optionsSchema = z.strictObject({
  budgets: z.array(budgetSchema).min(1).optional(),
  arms: z.record(z.string(), z.custom<CustomArm>()).default({}),
  embedder: z.custom<Embedder | false>().optional(),
  cache: z.union([z.string().min(1), z.literal(false)], "must be a path or false").optional(),
  seed: z.int().min(0).default(1),
  onEmbedded: progressSchema,
  onAnswered: progressSchema,
});

/** Measures every arm on the same questions at the same budgets. */
export async function evaluate(dataset: Dataset, options: EvaluateOptions = {}): Promise<Report> {
  const { name, conversations: given } = validate(datasetSchema, dataset, "dataset");
  const { cache, seed, onEmbedded, onAnswered, ...chosen } = validate(optionsSchema, options, "options");
  const all = given.map(checkConversation);
  const conversations = scorable(all);

  const opened: Embedder[] = [];
  const cached = (inner: Embedder): Embedder => {
    // The caller's embedder is the caller's to close, so the cache gets it without that method.
    const lent: Embedder = { id: inner.id, languages: inner.languages, embed: (...input) => inner.embed(...input) };
    opened.push(cachedEmbedder(lent, { path: cache === false ? ":memory:" : cache }));
    return opened.at(-1)!;
  };
  const model = chosen.embedder ?? localEmbedder();
  if (model && model !== chosen.embedder) opened.push(model);
  const embedder = model ? cached(await embedderForStore(model, undefined)) : undefined;
  const customArms = Object.entries(chosen.arms).map(([name, custom]) => armFor(name, custom, cached));
  const arms = withBuiltInArms(customArms, embedder);

  const sizes = conversations.map((conversation) => sizeOf(conversation.memories));
  const allowance = (budget: Budget): number => mean(sizes.map((size) => tokensFor(budget, size)));
  const budgets = [...new Set(chosen.budgets ?? defaultBudgets(sizes))].sort((a, b) => allowance(a) - allowance(b));

  const results: QuestionResult[] = [];
  try {
    if (embedder) await embedAhead(conversations, embedder, onEmbedded);
    const answered = counter(total(conversations, "questions") * arms.length, onAnswered);
    for (const [index, conversation] of conversations.entries()) {
      const tokens = budgets.map((budget) => tokensFor(budget, sizes[index]!));
      const own: QuestionResult[] = conversation.questions.map((question) => ({
        conversation,
        question,
        outcomes: new Map(),
      }));
      for (const arm of arms) {
        const outcomes = await runTrial(arm, { conversation, budgets: tokens, embedder, onAnswered: answered });
        for (const [asked, outcome] of outcomes.entries()) own[asked]!.outcomes.set(arm.name, outcome);
      }
      for (const result of own) results.push(result);
    }
  } finally {
    await Promise.all(opened.map((ours) => ours.close?.()));
  }

  const added = customArms.map((arm) => arm.name);
  return {
    dataset: {
      name,
      conversations: conversations.length,
      memories: total(conversations, "memories"),
      meanTokens: mean(sizes),
      questions: results.length,
      unscored: total(all, "questions") - results.length,
    },
    embedder: embedder?.id ?? null,
    seed,
    budgets: budgets.map((budget) => ({ label: labelOf(budget), meanTokens: allowance(budget) })),
    ...summarise(results, { measures: budgets.map(labelOf), added, seed }),
    misses: [MEMLAB, ...added].flatMap((arm) => worstMisses(results, arm)),
  };
}

const total = (conversations: CheckedConversation[], of: "memories" | "questions"): number =>
  conversations.reduce((sum, conversation) => sum + conversation[of].length, 0);

function counter(steps: number, report: Progress | undefined): () => void {
  let done = 0;
  return () => report?.(++done, steps);
}

function scorable(conversations: CheckedConversation[]): CheckedConversation[] {
  const kept = conversations
    .map((conversation) => ({
      ...conversation,
      questions: conversation.questions.filter((q) => q.evidence.length > 0),
    }))
    .filter((conversation) => conversation.questions.length > 0);
  if (kept.length > 0) return kept;
  const message = "No question has evidence, so there is nothing to score. List the memories that answer each one.";
  throw new MemlabError("INVALID_INPUT", message, { field: "questions" });
}

function withBuiltInArms(customArms: Arm[], embedder: Embedder | undefined): Arm[] {
  const baselines = [newestFirst, bm25, ...(embedder ? [vectors, rankFusion] : [])];
  const arms = [...baselines, pipelineArm(MEMLAB), ...customArms, oracle];
  const clash = customArms.find((custom) => arms.some((arm) => arm !== custom && arm.name === custom.name));
  if (!clash) return arms;
  throw new MemlabError("INVALID_INPUT", `"${clash.name}" is a built-in arm. Choose another name.`, { field: "arms" });
}

/** Fills the cache first, so that no arm's latency depends on whether it ran before another. */
async function embedAhead(conversations: CheckedConversation[], embedder: Embedder, report?: Progress): Promise<void> {
  const embedded = counter(total(conversations, "memories"), report);
  for (const { memories, questions } of conversations) {
    const texts = questions.map((question) => question.text);
    await embedChecked(embedder, texts, "query");
    for (const memory of memories) {
      await embedChecked(embedder, textsToEmbed(memory), "document");
      embedded();
    }
  }
}
