import { byScore, dot, isModel, isUtc, localDate, type Memory, memoise } from "@agent-memlab/core";
import { classify, similarity } from "../classify/classify.ts";
import type { VectorModel } from "../classify/vector-model.ts";
import type { Assessed } from "../ranking/assess.ts";
import type { Candidate } from "../ranking/candidates.ts";
import { negates, onlyAsks, traitsOf } from "../ranking/traits.ts";
import { adjust } from "./adjust.ts";

/** Enough to put a repeat behind every memory that says something else. */
const REPEAT_PENALTY = -30;
/** For each better hit that says the same in other words. It may not, so it is only moved down. */
const PARAPHRASE_PENALTY = -1.5;
const UNANSWERED_PENALTY = -6;
const SAME_MEANING = Number(process.env.SM ?? 0.75);
const SAME_WORDS = 0.6;
/** In tokens. Longer memories seldom say one thing alone. */
const ONE_THOUGHT = 40;
const MOST_COMPARED = 64;

const wordingOf = (memory: Memory): string => traitsOf(memory).wording;

/** A "Yes" means something else each time it is said. */
const isFact = (memory: Memory): boolean => memory.session === undefined || traitsOf(memory).terms.size > 1;

const dateOf = (memory: Memory, timeZone: string | undefined): string | undefined =>
  isUtc(timeZone) ? memory.at?.slice(0, 10) : memory.at && localDate(traitsOf(memory).time, timeZone);

/** Equal for two memories that a context would show as the same line under the same date. */
export const lineIdentity = (memory: Memory, timeZone?: string): string =>
  isFact(memory) ? `${dateOf(memory, timeZone)} ${wordingOf(memory)}` : memory.id;

/** Of the hits with the same words, the best keeps its place, and so does the latest, which may undo what came between. */
function demoteCopies(bestFirst: readonly Assessed[]): void {
  const keepers = new Map<string, { best: Assessed; latest: Assessed }>();
  const timeOf = (hit: Assessed): number => traitsOf(hit.memory).time;
  for (const hit of bestFirst) {
    const wording = wordingOf(hit.memory);
    const keeper = keepers.get(wording);
    if (!keeper) keepers.set(wording, { best: hit, latest: hit });
    else if (timeOf(hit) > timeOf(keeper.latest)) keeper.latest = hit;
  }
  if (keepers.size === bestFirst.length) return;
  for (const hit of bestFirst) {
    const { best, latest } = keepers.get(wordingOf(hit.memory))!;
    if (hit !== best && hit !== latest && isFact(hit.memory)) adjust(hit, "repeat", REPEAT_PENALTY);
  }
}

const PARTICULAR = /[\p{L}\d]*\d[\p{L}\d.]*|(?<=[\p{L}\d,] )\p{L}*\p{Lu}\p{L}+/gu;

/** Another speaker, number, name or "not" makes another fact, however alike the rest is. */
const particularsOf = memoise((memory: Memory): string =>
  [memory.speaker, negates(memory), ...(memory.text.match(PARTICULAR) ?? []).sort()].join(),
);

function saysTheSame(a: Candidate, b: Candidate, model: VectorModel | undefined): boolean {
  const [[first], [second]] = [a.entry.vectors, b.entry.vectors];
  if (first && second && model) return similarity(dot(first, second), model) >= SAME_MEANING;
  const shared = [...a.traits.terms].filter((term) => b.traits.terms.has(term)).length;
  return shared >= SAME_WORDS * Math.max(a.traits.terms.size, b.traits.terms.size);
}

function demoteParaphrases(bestFirst: readonly Assessed[]): void {
  const better = new Map<string, Candidate[]>();
  const short = bestFirst.filter(({ memory }) => traitsOf(memory).tokens <= ONE_THOUGHT && isFact(memory));
  for (const hit of short.slice(0, MOST_COMPARED)) {
    const { candidate, memory, question } = hit;
    if (!candidate) continue;
    const rivals = better.get(particularsOf(memory)) ?? [];
    const alike = rivals.filter((rival) => saysTheSame(rival, candidate, question.setting.vectorModel));
    adjust(hit, "paraphrase", PARAPHRASE_PENALTY * Math.min(alike.length, 4));
    better.set(particularsOf(memory), [...rivals, candidate]);
  }
}

function isDenial(candidate: Candidate | undefined, model: VectorModel | undefined): boolean {
  if (!candidate || !isModel(candidate.memory.speaker) || candidate.traits.tokens > 2 * ONE_THOUGHT) return false;
  const { memory, entry } = candidate;
  return negates(memory) && classify("act", { text: memory.text, vector: entry.vectors[0] }, model).denial >= 0.4;
}

/** An earlier asking of a question matches it better than its answer does, and so does "I don't know your number". */
function demoteUnanswered(hits: readonly Assessed[]): void {
  for (const hit of hits) {
    const { candidate, memory, question } = hit;
    const model = question.setting.vectorModel;
    if (!isDenial(candidate, model) && !(onlyAsks(memory) && isDenial(candidate?.next, model))) continue;
    adjust(hit, "unanswered", UNANSWERED_PENALTY);
  }
}

/** Moves down what would add nothing to the hits above it. */
export function demoteRepeats(hits: readonly Assessed[]): Assessed[] {
  demoteUnanswered(hits);
  const bestFirst = hits.toSorted(byScore);
  demoteCopies(bestFirst);
  demoteParaphrases(bestFirst.sort(byScore));
  return bestFirst;
}
