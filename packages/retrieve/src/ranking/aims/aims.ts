// Some messages aim at memories that need share nothing with their words: the last chat, the newest value, the person.
import type { Corpus, Ref } from "@agent-memlab/core";
import type { Question } from "../../question/question.ts";
import type { Candidate } from "../candidates.ts";
import { aimAtChats } from "./chats.ts";
import { aimAtLatest } from "./latest.ts";
import { aimAtProfile } from "./profile.ts";

export type Target = {
  /** Memories to add to the candidates. */
  seeds: Ref[];
  /** How much each candidate is wanted, on any scale. `chances` are by the signals. */
  odds(candidates: readonly Candidate[], chances: readonly number[]): number[];
};

export type Finder = (
  question: Question,
  candidates: readonly Candidate[],
  corpus: Corpus,
  depth: number,
) => Promise<Target>;

/** `share` is the chance that this is what the message wants. */
export type Aim = Target & { name: keyof typeof FINDERS; share: number };

const FINDERS = { chats: aimAtChats, latest: aimAtLatest, profile: aimAtProfile } satisfies Record<string, Finder>;
const LEAST_SHARE = 0.35;

export async function aimsOf(...given: Parameters<Finder>): Promise<Aim[]> {
  const aims: Aim[] = [];
  for (const name of ["chats", "latest", "profile"] as const) {
    const share = given[0].intent[name];
    if (share >= LEAST_SHARE) aims.push({ name, share, ...(await FINDERS[name](...given)) });
  }
  return aims;
}

/**
 * The candidates' log chances, with the aim's share of the whole spread by its odds. The rest stays where the signals
 * put it, so a message that was misread still finds its best matches.
 */
export function withAim(
  logChances: readonly number[],
  candidates: readonly Candidate[],
  { odds, share }: Aim,
): number[] {
  const chances = logChances.map(Math.exp);
  const wanted = odds(candidates, chances);
  const total = wanted.reduce((sum, odd) => sum + odd, 0);
  if (total === 0) return [...logChances];
  const rest = Math.max(1 - share, 0.05);
  return logChances.map((old, n) =>
    wanted[n] ? Math.log(rest * chances[n]! + (share * wanted[n]!) / total) : old + Math.log(rest),
  );
}
