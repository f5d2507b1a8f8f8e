import type { Corpus, Entry, Hit } from "@agent-memlab/core";
import { TOPIC_NAMES } from "../classify/tasks.ts";
import { excerptOf } from "../offer/excerpt.ts";
import type { Setting } from "../question/question.ts";
import { isThePerson } from "../question/speakers.ts";
import { depthFor } from "../ranking/gather.ts";
import { traitsOf } from "../ranking/traits.ts";
import { isPersonal, oldestFirst, singleValuedTopic, successorsAmong } from "./changes.ts";
import { type Probe, probe } from "./probes.ts";
import { type Statement, statementsOf } from "./statements.ts";

/** A memory, with those of its statements that belong in a profile. */
export type Line = { entry: Entry; statements: Statement[]; outdatedBy: string[] };

const SURE_INSTRUCTION = 0.6;
/** A longer message is mostly pasted, and its orders are not the person's. */
const LONGEST_WITH_INSTRUCTION = 1000;
/** Each further statement on one topic counts for this much less, so that a small profile covers them all. */
const VARIETY = 0.7;

async function findStatements(corpus: Corpus, probes: Probe[], setting: Setting, limit: number): Promise<Statement[]> {
  const entries = await corpus.around(await probe(corpus, probes, setting, limit), 0);
  return entries.flatMap((entry) => statementsOf(entry, setting.vectorModel));
}

function isInstruction({ act, entry: { memory } }: Statement, { speakers }: Setting): boolean {
  const isNote = memory.session !== undefined && memory.speaker === undefined;
  const isOwn = !isNote && memory.text.length <= LONGEST_WITH_INSTRUCTION && isThePerson(memory.speaker, speakers);
  return isOwn && act.instruction >= SURE_INSTRUCTION;
}

/** Of those with the same words, the first. */
function distinct(statements: readonly Statement[]): Statement[] {
  const seen = new Set<string>();
  return statements.filter(({ text, entry }) => {
    const { wording } = traitsOf({ ...entry.memory, text });
    return !seen.has(wording) && seen.add(wording);
  });
}

/** Newest first, because a later one may take an earlier one back. */
const instructionsAmong = (statements: readonly Statement[], setting: Setting): Statement[] =>
  distinct(statements.filter((statement) => isInstruction(statement, setting)).sort((a, b) => oldestFirst(b, a)));

/** The surest first, with home, work, health and the like ahead of tastes. */
function inOrderOfWorth(facts: readonly Statement[]): Statement[] {
  const shown = new Map<string | undefined, number>();
  const worth = (fact: Statement): number => fact.personal * (1 - fact.topic().none / 2);
  return facts
    .toSorted((a, b) => worth(b) - worth(a))
    .map((fact) => {
      const topic = TOPIC_NAMES.find((name) => fact.topic()[name] >= 0.5);
      const earlier = shown.get(topic) ?? 0;
      shown.set(topic, earlier + 1);
      return { fact, worth: worth(fact) * VARIETY ** (topic ? earlier : Math.sqrt(earlier)) };
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ fact }) => fact);
}

function asLines(statements: readonly Statement[], successorsOf: (old: Statement) => Statement[] = () => []): Line[] {
  const lines = new Map<Entry, Line>();
  for (const statement of statements) {
    const { entry } = statement;
    if (!lines.has(entry)) lines.set(entry, { entry, statements: [], outdatedBy: [] });
    lines.get(entry)!.statements.push(statement);
    lines.get(entry)!.outdatedBy.push(...successorsOf(statement).map((newer) => newer.entry.memory.id));
  }
  return [...lines.values()];
}

/** Standing instructions, and then who the person is now. */
export async function readProfile(corpus: Corpus, setting: Setting, depth: number): Promise<Line[]> {
  const found = await findStatements(corpus, ["instruction", "personal", "change", ...TOPIC_NAMES], setting, depth);
  const successorsOf = successorsAmong(found, setting.vectorModel);
  // A change of diet may add to the old one, where a move or a new job takes its place.
  const isOver = (fact: Statement): boolean => {
    const topic = singleValuedTopic(fact);
    const replaces = (newer: Statement): boolean => newer.act.change >= 0.5 && singleValuedTopic(newer) === topic;
    return topic !== undefined && topic !== "diet" && successorsOf(fact).some(replaces);
  };
  const facts = inOrderOfWorth(found.filter((fact) => isPersonal(fact) && !isOver(fact)));
  const newerFirst = facts.flatMap((fact) => [...successorsOf(fact).filter((newer) => !isOver(newer)), fact]);
  return asLines(distinct([...instructionsAmong(found, setting), ...newerFirst]), successorsOf);
}

function toHits(lines: readonly Line[], query: string): Hit[] {
  return lines.map(({ entry: { memory }, statements, outdatedBy }, place) => {
    const excerpt = excerptOf(memory.text, statements);
    return { memory, query, score: -Math.log1p(place), ...(excerpt && { excerpt }), ...(outdatedBy.length > 0 && { outdatedBy }) };
  });
}

/** The profile, best first, in the person's own sentences. */
export const rankProfile = async (corpus: Corpus, options: Setting & { budget: number }): Promise<Hit[]> =>
  toHits(await readProfile(corpus, options, depthFor(options.budget)), "profile");

const INSTRUCTION_DEPTH = 32;

export async function rankInstructions(corpus: Corpus, setting: Setting): Promise<Hit[]> {
  const found = await findStatements(corpus, ["instruction"], setting, INSTRUCTION_DEPTH);
  return toHits(asLines(instructionsAmong(found, setting)), "standing instructions");
}
