import { type Corpus, type Entry, type Hit, isOfAnotherProject } from "@agent-memlab/core";
import { TOPIC_NAMES } from "../classify/tasks.ts";
import { excerptOf } from "../offer/excerpt.ts";
import type { Setting } from "../question/question.ts";
import { isThePerson } from "../question/speakers.ts";
import { depthFor } from "../ranking/gather.ts";
import { wordingOf } from "../ranking/traits.ts";
import { withReadableVectors } from "../readable.ts";
import { announcesChange, changeableTopic, isPersonal, oldestFirst, successorsAmong } from "./changes.ts";
import { isInstruction, spanToQuote } from "./instructions.ts";
import { coveredBy, type Learnt } from "./learnt.ts";
import { type Probe, probe } from "./probes.ts";
import { followsThePerson } from "./project-rules.ts";
import { type Statement, statementsOf } from "./statements.ts";

/** A memory, with those of its statements that belong in a profile. */
export type Line = { entry: Entry; statements: Statement[]; outdatedBy: string[] };

/** A move or a new job takes the place of the old one, where a new diet or pet may add to it. */
const ONE_AT_A_TIME = ["home", "work", "partner"];
/** Each further statement on one topic counts for this much less, so that a small profile covers them all. */
const VARIETY = 0.7;

const MOST_FACTS = 1000;

function statementsOfThePerson(entries: readonly Entry[], { speakers, vectorModel }: Setting): Statement[] {
  // In talk between friends nothing says which of them the user is, so all are shown, each under their name.
  const isKnown = speakers.some((speaker) => isThePerson(speaker, speakers));
  return entries
    .filter(({ memory }) => !isKnown || isThePerson(memory.speaker, speakers))
    .flatMap((entry) => statementsOf(entry, vectorModel));
}

async function findStatements(corpus: Corpus, probes: Probe[], setting: Setting, limit: number): Promise<Statement[]> {
  return statementsOfThePerson(
    await withReadableVectors(corpus, setting.vectorModel).around(await probe(corpus, probes, setting, limit), 0),
    setting,
  );
}

/** Of those with the same words, the first. */
function distinct(statements: readonly Statement[]): Statement[] {
  const seen = new Set<string>();
  return statements.filter(({ text, entry }) => {
    const wording = wordingOf({ ...entry.memory, text });
    return !seen.has(wording) && seen.add(wording);
  });
}

/** Newest first, because a later one may take an earlier one back. */
const instructionsAmong = (statements: readonly Statement[], setting: Setting): Statement[] =>
  statements
    .filter((statement) => isInstruction(statement, setting.speakers, setting.project))
    .sort((a, b) => oldestFirst(b, a));

const holdsIn = (project: string | undefined, rule: Statement): boolean =>
  !isOfAnotherProject(rule.entry.memory, project) || followsThePerson(rule, spanToQuote(rule));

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
  const byId = new Map<string, Statement[]>();
  for (const statement of statements) {
    const { id } = statement.entry.memory;
    byId.set(id, [...(byId.get(id) ?? []), statement]);
  }
  return Array.from(byId.values(), (own) => {
    const newer = new Set(own.flatMap(successorsOf).map(({ entry }) => entry.memory.id));
    return { entry: own[0]!.entry, statements: own, outdatedBy: [...newer].filter((id) => byId.has(id)) };
  });
}

/** Every current learnt fact, and those statements that no fact has taken the place of. */
async function withLearnt(said: Statement[], learnt: Learnt, corpus: Corpus, setting: Setting): Promise<Statement[]> {
  if (learnt.facts.length === 0) return said;
  const search = { terms: [], vectors: [], slices: [{ keyed: true as const }], limit: MOST_FACTS };
  const keyed = await withReadableVectors(corpus, setting.vectorModel).around(
    (await corpus.search(search)).slices[0]!,
    0,
  );
  const facts = keyed.filter(({ memory }) => memory.sources);
  const isCovered = coveredBy(learnt);
  return [
    ...statementsOfThePerson(facts, setting),
    ...said.filter(({ entry: { memory }, text }) => !memory.sources && !isCovered(memory, text)),
  ];
}

/** Standing instructions, and then who the person is now. */
export async function readProfile(corpus: Corpus, setting: Setting, depth: number, learnt?: Learnt): Promise<Line[]> {
  const said = await findStatements(corpus, ["personal", "change", ...TOPIC_NAMES], setting, depth);
  const found = learnt ? await withLearnt(said, learnt, corpus, setting) : said;
  const successorsOf = successorsAmong(found, setting.vectorModel);
  const isOver = (fact: Statement): boolean => {
    const topic = changeableTopic(fact);
    const replaces = (newer: Statement): boolean => announcesChange(newer) && changeableTopic(newer) === topic;
    return ONE_AT_A_TIME.includes(topic) && successorsOf(fact).some(replaces);
  };
  const facts = inOrderOfWorth(found.filter((fact) => isPersonal(fact) && !isOver(fact)));
  const newerFirst = facts.flatMap((fact) => [...successorsOf(fact).filter((newer) => !isOver(newer)), fact]);
  return asLines(distinct([...(await findInstructions(corpus, setting)), ...newerFirst]), successorsOf);
}

function toHits(lines: readonly Line[], query: string): Hit[] {
  return lines.map(({ entry: { memory }, statements, outdatedBy }, place) => {
    const excerpt = excerptOf(memory.text, statements.map(spanToQuote));
    return {
      memory,
      query,
      score: -Math.log1p(place),
      ...(excerpt && { excerpt }),
      ...(outdatedBy.length > 0 && { outdatedBy }),
    };
  });
}

/** The profile, best first, in learnt facts and the person's own sentences. */
export const rankProfile = async (
  corpus: Corpus,
  options: Setting & { budget: number; learnt?: Learnt },
): Promise<Hit[]> => toHits(await readProfile(corpus, options, depthFor(options.budget), options.learnt), "profile");

/** Keywords are a poor guide to what is a rule, so without vectors many more of the latest turns are read. */
const INSTRUCTION_DEPTH = { byVector: 32, byKeyword: 512, most: 2048 };

/** Looks further for as long as rules are a large part of what it finds. */
async function findInstructions(corpus: Corpus, setting: Setting): Promise<Statement[]> {
  const { byVector, byKeyword, most } = INSTRUCTION_DEPTH;
  for (let depth = setting.vectorModel ? byVector : byKeyword; ; depth *= 4) {
    const rules = instructionsAmong(await findStatements(corpus, ["instruction"], setting, depth), setting);
    if (distinct(rules).length >= depth / 4 && depth < most) continue;
    return distinct(rules.filter((rule) => holdsIn(setting.project, rule)));
  }
}

export const rankInstructions = async (corpus: Corpus, setting: Setting): Promise<Hit[]> =>
  toHits(asLines(await findInstructions(corpus, setting)), "standing instructions");
