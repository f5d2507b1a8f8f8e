import type { Embedder } from "@agent-memlab/core";
import { type CheckedConversation, checkConversation, readDataset, sizeOf, tokensFor } from "@agent-memlab/eval";
import { factsBesideChat, factsToldInChat, longMessages } from "./derived-sets.ts";
import { errandsBesideChat, lookUps } from "./invented-sets.ts";
import { type Trial, trialsOf } from "./trials.ts";

export const FOLDS = 5;

/** Fold n holds the nth conversation of every set, so that no derived set shows the fit a held-out chat. */
export type TrialSet = { name: string; folds: Trial[][] };

/** Room for three or four short facts, where 2% of the store would hold none. */
const LEAST_BUDGET = 45;
/** A question counts for more with each piece of evidence, up to this many, since scattered evidence is what gets missed. */
const MOST_PIECES = 4;
const REQUEST_BUDGET = 300;

const hasSpans = ({ questions }: CheckedConversation): boolean => questions.some(({ spans }) => spans);
const budgetOf = (conversation: CheckedConversation): number =>
  hasSpans(conversation) ? REQUEST_BUDGET : Math.max(LEAST_BUDGET, tokensFor("2%", sizeOf(conversation.memories)));

async function read(path: string): Promise<[name: string, conversations: CheckedConversation[]]> {
  const { name, conversations } = await readDataset(path);
  return [name, conversations.map(checkConversation)];
}

/** The data sets at these paths and those derived from them, with importances that add up to one. */
export async function trialSets(paths: readonly string[], embedder: Embedder | false): Promise<TrialSet[]> {
  const benchmarks = await Promise.all(paths.map(read));
  const [, everyday] = await read("bench/fixtures/everyday.json");
  const chats = benchmarks.map(([, conversations]) => conversations).filter((all) => !all.some(hasSpans));
  // The benchmarks take turns to lend a chat.
  const lent = everyday.flatMap((_, n) => chats[n % chats.length]?.[n] ?? []);
  const assisted = benchmarks.flatMap(([, conversations]) => conversations).filter(hasSpans);
  const derived: [string, CheckedConversation[][]][] = [
    ["Everyday", everyday.map((facts) => [facts])],
    ["Beside a chat", lent.map((chat, n) => [factsBesideChat(everyday[n]!, chat)])],
    ["Told in a chat", everyday.map((facts, n) => (assisted[n] ? [factsToldInChat(facts, assisted[n])] : []))],
    ["Errands", lent.map((_, n) => chats.flatMap((all) => (all[n] ? errandsBesideChat(all[n], n) : [])))],
    ["Long messages", chats.flat().map((chat) => [longMessages(chat)])],
    ["Look-ups", Array.from({ length: FOLDS }, (_, n) => lookUps(n))],
  ];

  const sets: TrialSet[] = [];
  const given = benchmarks.map(([name, all]) => [name, all.map((one) => [one])] as const);
  for (const [name, groups] of [...given, ...derived]) {
    const folds = Array.from({ length: FOLDS }, (): Trial[] => []);
    for (const [n, group] of groups.entries()) {
      for (const one of group) folds[n % FOLDS]!.push(...(await trialsOf(one, embedder, budgetOf(one))));
    }
    // A set counts by the root of its size, so that the largest does not decide alone. A derived one counts a third.
    const share = (sets.length < given.length ? 1 : 1 / 3) / Math.sqrt(folds.flat().length);
    for (const trial of folds.flat()) trial.importance = share * Math.min(trial.evidence.length, MOST_PIECES) ** 0.5;
    sets.push({ name, folds });
  }
  const trials = sets.flatMap(({ folds }) => folds.flat());
  const total = trials.reduce((sum, { importance }) => sum + importance, 0);
  for (const trial of trials) trial.importance /= total;
  return sets;
}
