import { byScore, dot, isUtc, localDate, type Memory, memoise } from "@agent-memlab/core";
import { classify, similarity } from "../classify/classify.ts";
import type { VectorModel } from "../classify/vector-model.ts";
import { isThePerson } from "../question/speakers.ts";
import { adjust } from "../ranking/adjust.ts";
import type { Assessed } from "../ranking/assess.ts";
import type { Candidate } from "../ranking/candidates.ts";
import { termSetOf, traitsOf, wordingOf } from "../ranking/traits.ts";

/** Enough to put a repeat behind every memory that says something else. */
const REPEAT_PENALTY = -30;
/** For each better hit that says the same in other words. It may not, so it is only moved down. */
const PARAPHRASE_PENALTY = -1.5;
const SAME_SESSION = { sameChat: { penalty: -0.4, most: 3 }, sameList: { penalty: -0.8, most: 5 } };
const UNANSWERED_PENALTY = -6;
const SAME_MEANING = 0.75;
const SAME_WORDS = 0.6;
/** In tokens. Longer memories seldom say one thing alone. */
const ONE_THOUGHT = 40;
const MOST_COMPARED = 64;

/** A "Yes" means something else each time it is said. */
const isFact = (memory: Memory): boolean => memory.session === undefined || traitsOf(memory).hashes.length > 1;

const dateOf = (memory: Memory, timeZone: string | undefined): string | undefined =>
  isUtc(timeZone) ? memory.at?.slice(0, 10) : memory.at && localDate(traitsOf(memory).time, timeZone);

/** Equal for two memories that a context would show as the same line under the same date. */
export const lineIdentity = (memory: Memory, timeZone?: string): string =>
  isFact(memory) ? `${dateOf(memory, timeZone)} ${wordingOf(memory)}` : memory.id;

/** The groups of two or more that have the same key, each in its order. */
function sharing<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** Of the hits with the same words, the best keeps its place, and so does the latest, which may undo what came between. */
function demoteCopies(bestFirst: readonly Assessed[]): void {
  const suspects = sharing(
    bestFirst,
    ({ candidate, memory }) => (candidate?.traits ?? traitsOf(memory)).fingerprint,
  ).flat();
  for (const copies of sharing(suspects, ({ memory }) => wordingOf(memory))) {
    const latest = copies.reduce((a, b) => (traitsOf(b.memory).time > traitsOf(a.memory).time ? b : a));
    for (const hit of copies.slice(1)) if (hit !== latest && isFact(hit.memory)) adjust(hit, "repeat", REPEAT_PENALTY);
  }
}

const PARTICULAR = /[\p{L}\d]*\d[\p{L}\d.]*|(?<=[\p{L}\d,] )\p{L}*\p{Lu}\p{L}+/gu;

/** Another speaker, number, name or "not" makes another fact, however alike the rest is. */
const particularsOf = memoise((memory: Memory): string =>
  [memory.speaker, traitsOf(memory).negates, ...(memory.text.match(PARTICULAR) ?? []).sort()].join(),
);

function saysTheSame(a: Candidate, b: Candidate, model: VectorModel | undefined): boolean {
  const [[first], [second]] = [a.entry.vectors, b.entry.vectors];
  if (first && second && model) return similarity(dot(first, second), model) >= SAME_MEANING;
  const [these, those] = [termSetOf(a.memory), termSetOf(b.memory)];
  return [...these].filter((term) => those.has(term)).length >= SAME_WORDS * Math.max(these.size, those.size);
}

/** Only facts, and what a person tells an assistant, are said over and over. */
function demoteParaphrases(bestFirst: readonly Assessed[]): void {
  const mayRepeat = ({ candidate, memory, question }: Assessed): boolean =>
    candidate !== undefined &&
    candidate.traits.tokens <= ONE_THOUGHT &&
    isFact(memory) &&
    isThePerson(memory.speaker, question.setting.speakers);
  for (const group of sharing(bestFirst.slice(0, MOST_COMPARED).filter(mayRepeat), ({ memory }) =>
    particularsOf(memory),
  )) {
    for (const [place, hit] of group.entries()) {
      const alike = group
        .slice(0, place)
        .filter((rival) => saysTheSame(rival.candidate!, hit.candidate!, hit.question.setting.vectorModel));
      adjust(hit, "paraphrase", PARAPHRASE_PENALTY * Math.min(alike.length, 4));
    }
  }
}

/** Each hit is moved down for every better one from its session, up to a point. */
function spreadOverSessions(bestFirst: readonly Assessed[], name: keyof typeof SAME_SESSION): void {
  const { penalty, most } = SAME_SESSION[name];
  for (const group of sharing(bestFirst, ({ memory }) => memory.session)) {
    for (const [better, hit] of group.entries()) adjust(hit, name, penalty * Math.min(better, most));
  }
}

/** Several things were seldom all told in one chat, and a chat dwells on each for some turns. */
const isOneOfSeveral = ({ candidate, question }: Assessed): boolean =>
  question.wants.several && candidate?.isTurn === true;

/** Each line of a list is cheap, so a hundred that are faintly alike would take the room of one turn that answers. */
const isFaintLine = ({ candidate, memory }: Assessed): boolean =>
  candidate?.isTurn === false && candidate.matched === 0 && memory.session !== undefined;

function isDenial(candidate: Candidate | undefined, model: VectorModel | undefined): boolean {
  if (!candidate?.traits.saidByModel || candidate.traits.tokens > 2 * ONE_THOUGHT) return false;
  const { memory, entry, traits } = candidate;
  return traits.negates && classify("act", { text: memory.text, vector: entry.vectors[0] }, model).denial >= 0.1;
}

/** An earlier asking of a question matches it better than its answer does, and so does "I don't know your number". */
function demoteUnanswered(hits: readonly Assessed[]): void {
  for (const hit of hits) {
    const { candidate, question } = hit;
    const model = question.setting.vectorModel;
    if (!isDenial(candidate, model) && !(isDenial(candidate?.next, model) && candidate!.traits.onlyAsks)) continue;
    adjust(hit, "unanswered", UNANSWERED_PENALTY);
  }
}

/** Moves down what would add nothing to the hits above it. */
export function demoteRepeats(hits: readonly Assessed[]): Assessed[] {
  demoteUnanswered(hits);
  const bestFirst = hits.toSorted(byScore);
  demoteCopies(bestFirst);
  demoteParaphrases(bestFirst.sort(byScore));
  spreadOverSessions(bestFirst.filter(isOneOfSeveral), "sameChat");
  spreadOverSessions(bestFirst.filter(isFaintLine), "sameList");
  return bestFirst;
}
