// A chance only compares the candidates with each other: the best of a bad lot still gets a high one.
// So whether a memory bears on the message at all is judged on scales that mean the same in every store.
import { similarity } from "../classify/classify.ts";
import { nearness, sameTopic } from "../person/bearing.ts";
import { type Statement, statementsOf } from "../person/statements.ts";
import { type Question, requestShare } from "../question/question.ts";
import { isNote } from "../question/speakers.ts";
import type { Assessed } from "./assess.ts";
import type { Candidate } from "./candidates.ts";
import type { Matches } from "./search.ts";

/** Without a vector, half of the question's words have to be enough. */
const PLAIN_MATCH = { similarity: 0.45, coverage: 0.55, coverageAlone: 0.49 };
const LOOSE_MATCH = { similarity: 0.3, most: 3 };
const LEAST_CHANCE = 0.001;
const MAY_BE_REQUEST = 0.3;
const SPEAKS_OF_US = /\b(?:i|me|my|we|our|you)\b/i;
const SAME_MESSAGE = 0.8;

/** People make the same request week after week. The earlier one then takes nearly all of the chance, and tells nothing. */
function chanceLeft(hits: readonly Assessed[], { terms, setting }: Question): number {
  const isEarlierAsking = (candidate: Candidate | undefined): boolean =>
    candidate?.isTurn === true &&
    (similarity(candidate.cosine ?? -1, setting.vectorModel) >= SAME_MESSAGE ||
      (candidate.matched === terms.length && candidate.traits.hashes.length <= terms.length + 1));
  const others = hits.filter(({ candidate }) => !isEarlierAsking(candidate) && !isEarlierAsking(candidate!.previous));
  return others.length === hits.length
    ? 1
    : Math.min(
        1,
        others.reduce((sum, { score }) => sum + Math.exp(score), 0),
      );
}

/**
 * A task such as "Add retries to the job worker" shares a word at most with the decision that it needs. In a project,
 * nearly every message is about what was said before, so the best few are sent on that little.
 */
function likeliestInProject(hits: readonly Assessed[], { setting }: Question): Set<Candidate | undefined> {
  if (setting.project === undefined) return new Set();
  const loose = hits
    .toSorted((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate!)
    .filter(
      ({ matched, cosine = -1 }) => matched > 0 || similarity(cosine, setting.vectorModel) >= LOOSE_MATCH.similarity,
    );
  // The chat's own turns would take every place, and it may hold them still.
  const bestOf = (isOwn: boolean): Candidate[] =>
    loose.filter(({ memory }) => (memory.session === setting.session) === isOwn).slice(0, LOOSE_MATCH.most);
  return new Set([...bestOf(false), ...bestOf(true)]);
}

/** Makes the test of whether a hit is worth sending with a message for which nobody asked to search. */
export function bearsOn(
  { question, terms, unheldRarity }: Matches,
  hits: readonly Assessed[],
): (hit: Assessed) => boolean {
  const { vector, intent, setting, speakers, text } = question;
  const held = terms.reduce((sum, { rarity }) => sum + rarity, 0);
  const leastCoverage = vector ? PLAIN_MATCH.coverage : PLAIN_MATCH.coverageAlone;
  const matchesPlainly = (candidate: Candidate | undefined): boolean =>
    candidate !== undefined &&
    (candidate.code > 0 ||
      (candidate.coverage * held) / (held + unheldRarity) >= leastCoverage ||
      similarity(candidate.cosine ?? -1, setting.vectorModel) >= PLAIN_MATCH.similarity);
  // "Suggest a dinner" is hardly like "I can't eat gluten". So the surer a statement, the less likeness it needs.
  function mayMatter(statement: Statement): boolean {
    const { personal } = statement;
    if (sameTopic(statement, question) >= (personal >= 0.2 ? 0.3 : 0.6)) return true;
    if (!vector || !statement.vector) return personal >= 0.2;
    return personal >= 0.2 && nearness(statement.vector, question) >= (personal >= 0.7 ? -0.03 : 0.06);
  }

  const asksOwnPast =
    intent.past + intent.latest >= 0.5 && (speakers.length > 0 || question.aboutAsker || SPEAKS_OF_US.test(text));
  const isRequest = requestShare(question) >= MAY_BE_REQUEST;
  const leastChance = LEAST_CHANCE * chanceLeft(hits, question);
  const likeliest = likeliestInProject(hits, question);
  return ({ candidate, score }) => {
    if (likeliest.has(candidate) || likeliest.has(candidate!.previous)) return true;
    if (Math.exp(score) < leastChance) return false;
    // In a project nearly every message is a request or about its past, and neither is a reason to send a vault's notes.
    if (setting.project !== undefined && isNote(candidate!.memory)) return matchesPlainly(candidate);
    if (asksOwnPast || matchesPlainly(candidate) || matchesPlainly(candidate!.previous)) return true;
    return isRequest && statementsOf(candidate!.entry, setting.vectorModel).some(mayMatter);
  };
}
