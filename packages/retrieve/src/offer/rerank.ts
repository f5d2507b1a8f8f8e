import { byScore, type Hit, MemlabError } from "@agent-memlab/core";
import { adjust } from "../ranking/adjust.ts";
import type { Assessed } from "../ranking/assess.ts";
import { sentencesIn } from "../ranking/sentences.ts";
import { excerptOf } from "./excerpt.ts";
import { sentenceChances } from "./sentences.ts";

/** One number for each text, higher for a better answer, on any scale. */
export type Rerank = (
  query: string,
  texts: string[],
  options: { signal?: AbortSignal },
) => Promise<ArrayLike<number>> | ArrayLike<number>;

const MOST_RERANKED = 30;
/** A cross-encoder reads about this many characters, and the answer may lie beyond them. */
const LONGEST_TEXT = 1500;
const BEST_SENTENCES = 6;

function textOf({ memory, excerpt, candidate, question }: Hit & Partial<Assessed>): string {
  let text = excerpt ?? memory.text;
  if (text.length > LONGEST_TEXT && candidate && question) {
    const chances = sentenceChances(candidate, question);
    const best = [...chances.keys()].sort((a, b) => chances[b]! - chances[a]!).slice(0, BEST_SENTENCES);
    const sentences = sentencesIn(memory);
    text =
      excerptOf(
        text,
        best.map((n) => sentences[n]!),
      ) ?? text;
  }
  text = text.slice(0, 2 * LONGEST_TEXT).toWellFormed();
  return memory.speaker === undefined ? text : `${memory.speaker}: ${text}`;
}

/** The best hits share out their own scores in the reranker's order. So its scale is free, and the rest stay comparable. */
export async function reranked<H extends Hit>(hits: readonly H[], rerank: Rerank, signal?: AbortSignal): Promise<H[]> {
  const all = hits.map((hit) => ({ ...hit })).sort(byScore);
  const best = all.slice(0, MOST_RERANKED);
  if (best.length < 2) return all;
  const marks = Array.from((await rerank(best[0]!.query, best.map(textOf), { signal })) ?? []);
  if (marks.length !== best.length || !marks.every(Number.isFinite)) {
    const message = `rerank must return one finite number for each text. It was given ${best.length} texts.`;
    throw new MemlabError("INVALID_INPUT", message, { field: "rerank()" });
  }
  const scores = best.map(({ score }) => score);
  const order = [...best.keys()].sort((a, b) => marks[b]! - marks[a]!);
  for (const [place, n] of order.entries()) adjust(best[n]!, "rerank", scores[place]! - scores[n]!);
  return all.sort(byScore);
}
