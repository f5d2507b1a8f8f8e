import type { Positioned } from "agent-memlab/assemble";
import type { Cache, Model } from "./model.ts";

export type Reading = {
  /** The gold answer's mean log-probability per token. */
  logProbability: number;
  /** The reader's own answer, chosen greedily. */
  written: number[];
};

export type Task = { gold: readonly number[]; maxTokens: number; isFinished(written: readonly number[]): boolean };

// One pass over a long prompt would score every pair of tokens, and then mask the half that look ahead.
const CHUNK = 128;

/** Appends tokens at the positions that follow the last one. */
export const extend = ({ tokens, positions }: Positioned, more: readonly number[]): Positioned => ({
  tokens: [...tokens, ...more],
  positions: [...positions, ...more.map((_, index) => (positions.at(-1) ?? -1) + 1 + index)],
});

function likeliest(logits: Float32Array): number {
  let best = 0;
  for (let token = 1; token < logits.length; token++) if (logits[token]! > logits[best]!) best = token;
  return best;
}

function logProbabilityOf(token: number, logits: Float32Array): number {
  const top = logits[likeliest(logits)]!;
  return logits[token]! - top - Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - top), 0));
}

/**
 * Reads several prompts for one question. Attention is causal, so a single pass over a prompt and the gold answer
 * both scores that answer and, with the answer's part thrown away, fills the cache for writing.
 */
export async function read(model: Model, prompts: readonly Positioned[], task: Task): Promise<Reading[]> {
  const longest = Math.max(...prompts.map((prompt) => prompt.tokens.length));
  const cache = model.emptyCache(prompts.length, longest + task.maxTokens);
  const readings: Reading[] = [];
  for (const [row, prompt] of prompts.entries()) {
    const last = await readToLastChunk(model, prompt, cache, row);
    const count = last.tokens.length;
    const pass = await model.forward([extend(last, task.gold.slice(0, -1))], model.filledRow(cache, row), count - 1);
    model.remember(cache, pass, { from: 0, to: row, count });
    const total = task.gold.reduce((sum, token, index) => sum + logProbabilityOf(token, pass.logits[index]!), 0);
    readings.push({ logProbability: total / task.gold.length, written: [likeliest(pass.logits[0]!)] });
  }
  const answers = readings.map((reading) => reading.written);
  await writeOn(model, cache, prompts, answers, task);
  return readings;
}

/** Fills a row of the cache with all but the last chunk of a prompt, and returns that chunk. */
async function readToLastChunk(model: Model, prompt: Positioned, cache: Cache, row: number): Promise<Positioned> {
  for (let start = 0; ; start += CHUNK) {
    const end = start + CHUNK;
    const chunk = { tokens: prompt.tokens.slice(start, end), positions: prompt.positions.slice(start, end) };
    if (end >= prompt.tokens.length) return chunk;
    const pass = await model.forward([chunk], model.filledRow(cache, row), CHUNK - 1);
    model.remember(cache, pass, { from: 0, to: row, count: CHUNK });
  }
}

/** All the answers grow together, because a step spends its time fetching weights, however many rows share them. */
async function writeOn(
  model: Model,
  cache: Cache,
  prompts: readonly Positioned[],
  answers: number[][],
  { maxTokens, isFinished }: Task,
): Promise<void> {
  for (let step = 1; step < maxTokens && !answers.every(isFinished); step++) {
    const rows = answers.map((answer, row) => ({
      tokens: answer.slice(-1),
      positions: [prompts[row]!.positions.at(-1)! + step],
    }));
    const pass = await model.forward(rows, cache, 0);
    for (const [row, answer] of answers.entries()) {
      if (isFinished(answer)) continue;
      model.remember(cache, pass, { from: row, to: row, count: 1 });
      answer.push(likeliest(pass.logits[row]!));
    }
  }
}
