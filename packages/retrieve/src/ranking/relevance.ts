// A chance only compares the candidates with each other: the best of a bad lot still gets a high one.
// So whether a memory bears on the message at all is judged on scales that mean the same in every store.
import { dot } from "@agent-memlab/core";
import { similarity } from "../classify/classify.ts";
import { statementsOf } from "../person/statements.ts";
import { requestShare } from "../question/question.ts";
import type { Assessed } from "./assess.ts";
import type { Candidate } from "./candidates.ts";
import type { Pool } from "./gather.ts";

const P = (name: string, value: number): number => Number(process.env[name] ?? value);
const PLAIN_MATCH = { similarity: P("MS", 0.45), coverage: P("MC", 0.55) };
const LEAST_CHANCE = P("LC", 0.001);

export function bearsOn({ matches }: Pool, _hits: readonly Assessed[]): (hit: Assessed) => boolean {
  const { question, terms, unheldRarity } = matches;
  const { vector, intent, setting } = question;
  const held = terms.reduce((sum, { rarity }) => sum + rarity, 0);
  const nearness = (other: Float32Array | undefined): number | undefined =>
    vector && other && similarity(dot(vector, other), setting.vectorModel);

  const matchesPlainly = (candidate: Candidate | undefined): boolean =>
    candidate !== undefined &&
    (candidate.code > 0 ||
      (candidate.coverage * held) / (held + unheldRarity) >= PLAIN_MATCH.coverage ||
      similarity(candidate.cosine ?? -1, setting.vectorModel) >= PLAIN_MATCH.similarity);
  const statesSomething = ({ entry }: Candidate): boolean =>
    statementsOf(entry, setting.vectorModel).some(
      ({ personal, vector }) => personal >= P("SP", 0.2) && (nearness(vector) ?? 1) >= P("SN", 0.03),
    );

  const isOwnPast = intent.past + intent.latest >= 0.5 && (question.speakers.length > 0 || /\b(?:i|me|my|we|our|you)\b/i.test(question.text));
  const isRequest = requestShare(question) >= 0.3;
  return ({ candidate, score }) => {
    if (Math.exp(score) < LEAST_CHANCE) return false;
    if (isOwnPast || matchesPlainly(candidate) || matchesPlainly(candidate!.previous)) return true;
    return isRequest && statesSomething(candidate!);
  };
}
