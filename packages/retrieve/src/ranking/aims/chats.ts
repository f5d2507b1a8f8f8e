// "Where did we leave off?" and "What did I ask you yesterday?"
import { type Corpus, type Entry, isModel, type Memory, type Period } from "@agent-memlab/core";
import type { Question } from "../../question/question.ts";
import { isTurn } from "../candidates.ts";
import { traitsOf } from "../traits.ts";
import type { Finder } from "./aims.ts";

const MOST_TURNS = 200;
const FURTHEST_BACK = 4096;
const ENDING = 3;

async function latestIn(corpus: Corpus, period: Period | undefined, limit: number): Promise<Entry[]> {
  const [refs = []] = (await corpus.search({ terms: [], vectors: [], slices: [{ period }], limit })).slices;
  const entries = new Map((await corpus.around(refs, 0)).map((entry) => [entry.ref, entry]));
  return refs.map((ref) => entries.get(ref)!);
}

/** The question itself may have been recorded already, and does not make its own chat the last one. */
const isEarlierTurn = (memory: Memory, { text, setting }: Question): boolean =>
  isTurn(memory) && memory.session !== setting.session && memory.text.trim() !== text.trim();

async function lastChat(corpus: Corpus, question: Question): Promise<readonly Entry[]> {
  for (let limit = 8; limit <= FURTHEST_BACK; limit *= 8) {
    const latest = await latestIn(corpus, undefined, limit);
    const last = latest.find(({ memory }) => isEarlierTurn(memory, question));
    if (last) return corpus.around([last.ref], MOST_TURNS);
    if (latest.length < limit) break;
  }
  return [];
}

/** What the person brought up says most about a chat, and then where it stopped. */
export const aimAtChats: Finder = async (question, _candidates, corpus) => {
  const [period] = question.periods;
  const turns = period
    ? (await latestIn(corpus, period, MOST_TURNS)).filter(({ memory }) => isTurn(memory))
    : await lastChat(corpus, question);
  const end = period ? Number.POSITIVE_INFINITY : Math.max(...turns.map(({ position }) => position));
  const worth = new Map(
    turns.map(({ ref, memory, position }) => {
      const place = position < 2 ? 4 : position > end - ENDING ? 3 : 1;
      const substance = Math.min(traitsOf(memory).hashes.length, 8);
      return [ref, place * substance * (isModel(memory.speaker) === question.asksWhatModelSaid ? 4 : 1)];
    }),
  );
  return { seeds: [...worth.keys()], odds: (candidates) => candidates.map(({ entry }) => worth.get(entry.ref) ?? 0) };
};
