import { dot, isHuman, isModel, type Period } from "@agent-memlab/core";
import { type Statement, statementsOf } from "../person/statements.ts";
import { classify, similarity } from "../classify/classify.ts";
import { TOPIC_NAMES } from "../classify/tasks.ts";
import { DAY } from "../question/periods.ts";
import type { Question } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { hasNumber, hasTime, namesIn, negates, onlyAsks, periodsOf } from "./traits.ts";

/** One reason to think that a candidate is, or is not, evidence. Its weight says how strong a reason. */
type Signal = (candidate: Candidate, question: Question) => number | boolean;

/** BM25 on a scale near the other signals'. The root keeps a long question from drowning them. */
const strength = (candidate: Candidate | undefined): number => (candidate ? Math.sqrt(1 + candidate.bm25) - 1 : 0);

/** Zero for a turn of ordinary length, and growing slowly beyond it. */
const verbosity = ({ traits }: Candidate): number => (traits.tokens > 80 ? Math.log(traits.tokens / 80) : 0);

/** Holds two of the question's terms side by side. */
function sharesPhrase({ matched, traits }: Candidate, { successors }: Question): boolean {
  return matched > 1 && traits.phrase.some((term, index) => successors.get(term)?.has(traits.phrase[index + 1]!));
}

/** The share of the question's terms that it holds and the two turns before it do not. */
function raisesTopic({ matched, traits, previous }: Candidate, { terms }: Question): number {
  const isFresh = (term: string): boolean =>
    traits.terms.has(term) && !previous?.traits.terms.has(term) && !previous?.previous?.traits.terms.has(term);
  return matched && terms.filter(isFresh).length / terms.length;
}

/** Said by someone whom the question does not name, and not about anyone whom it does. */
function isBystander({ memory, traits }: Candidate, { speakers, nameTerms }: Question): boolean {
  if (speakers.length === 0 || memory.speaker === undefined || speakers.includes(memory.speaker)) return false;
  return !nameTerms.some((term) => traits.terms.has(term) && namesIn(memory).includes(term));
}

/** Said by, or about, a speaker whom the question names. */
const isOfNamed = ({ memory, traits }: Candidate, { speakers, nameTerms }: Question): boolean =>
  nameTerms.length > 0 && (speakers.includes(memory.speaker!) || nameTerms.some((term) => traits.terms.has(term)));

/** 1 inside the period. Outside it fades: slowly afterwards, when people tell of it, and fast beforehand. */
function nearness(time: number, { from, to }: Period): number {
  if (time >= to) return 0.6 * Math.exp((to - time) / (7 * DAY));
  return time >= from ? 1 : 0.6 * Math.exp((time - from) / (2 * DAY));
}

/** How much of the period that a memory speaks of lies in the one asked about. */
function overlap(spoken: Period, asked: Period): number {
  const shared = Math.min(spoken.to, asked.to) - Math.max(spoken.from, asked.from);
  return Math.sqrt(Math.max(0, shared) / (spoken.to - spoken.from));
}

function saidThen({ traits }: Candidate, { periods }: Question): number {
  let best = 0;
  for (const period of periods) best = Math.max(best, nearness(traits.time, period));
  return best;
}

function speaksOfThen({ memory }: Candidate, { periods, setting: { timeZone } }: Question): number {
  let best = 0;
  for (const asked of periods)
    for (const spoken of periodsOf(memory, timeZone)) best = Math.max(best, overlap(spoken, asked));
  return best;
}

const best = (c: Candidate, q: Question, f: (s: Statement) => number): number =>
  statementsOf(c.entry, q.setting.vectorModel).reduce((m, s) => Math.max(m, f(s)), 0);
const cos = (s: Statement, q: Question): number => (s.vector && q.vector ? similarity(dot(s.vector, q.vector), q.setting.vectorModel) : 0);
const topics = new WeakMap<Question, Record<string, number>>();
const topicOf = (q: Question) => { if (!topics.has(q)) topics.set(q, classify("topic", q, q.setting.vectorModel)); return topics.get(q)!; };

const RAW = {
  fact: ({ isTurn }) => !isTurn,
  factKeyword: (candidate) => !candidate.isTurn && strength(candidate),
  factMeaning: ({ isTurn, bestCloseness }) => !isTurn && bestCloseness,
  factSimilarity: ({ isTurn, cosine }, q) => !isTurn && cosine !== undefined && 3 * similarity(cosine, q.setting.vectorModel),
  factCoverage: ({ isTurn, coverage }) => !isTurn && coverage,
  factIdentifier: (candidate, question) =>
    !candidate.isTurn && (isOfNamed(candidate, question) || candidate.identifier),
  factLinked: ({ isTurn, linkToLeads }) => !isTurn && linkToLeads,
  note: ({ isTurn, entry }) => !isTurn && entry.session !== 0,
  code: ({ code }) => 3 * code,
  negation: (c, q) => q.negated && c.traits.tokens < 40 && negates(c.memory),

  keyword: (candidate) => candidate.isTurn && strength(candidate),
  meaning: ({ isTurn, closeness }) => isTurn && closeness,
  sentenceMeaning: ({ isTurn, closeness, bestCloseness }) => isTurn && bestCloseness - closeness,
  phrase: sharesPhrase,
  literalMatch: ({ keywordShare }, { literal }) => literal && keywordShare,

  keywordsNearby: ({ isTurn, coverageNearby }) => isTurn && coverageNearby,
  raisesTopic: (candidate, question) => candidate.isTurn && raisesTopic(candidate, question),
  answersKeywords: ({ previous }) => previous?.traits.asks === true && strength(previous),
  answersMeaning: ({ previous }) => previous?.traits.asks === true && previous.closeness,
  followsUp: ({ isTurn, previous }) => isTurn && strength(previous?.previous),
  drawsReply: ({ isTurn, next }) => isTurn && (next?.closeness ?? 0),
  session: ({ isTurn, sessionShare }) => isTurn && sessionShare,

  bystander: isBystander,
  namedSecond: ({ memory }, { speakers }) => speakers.length > 1 && speakers.indexOf(memory.speaker!) > 0,
  askerSpoke: ({ memory }, { aboutAsker }) => aboutAsker && isHuman(memory.speaker),
  modelSpoke: ({ memory }, { asksWhatModelSaid }) => !asksWhatModelSaid && isModel(memory.speaker),

  saidThen,
  speaksOfThen,

  givesTime: ({ memory }, { wants }) => wants.time && hasTime(memory),
  givesNumber: ({ memory }, { wants }) => wants.number && hasNumber(memory),
  givesName: ({ isTurn, memory }, { wants }) => isTurn && wants.name && namesIn(memory).length > 0,
  givesOverview: (candidate, { wants }) => wants.overview && verbosity(candidate),

  aboutSelf: ({ isTurn, traits }) => isTurn && traits.aboutSelf,
  onlyReacts: ({ isTurn, traits }) => isTurn && traits.reacts,
  onlyAsks: ({ memory }) => onlyAsks(memory),
  opensSession: ({ isTurn, entry }) => isTurn && entry.position < 2,
  newWords: ({ isTurn, novelty }) => isTurn && novelty,
  wordy: (candidate, { asksWhatModelSaid }) => !asksWhatModelSaid && verbosity(candidate),
  wordyButExact: (candidate) => verbosity(candidate) * candidate.coverage ** 2,

  statement: (c, q) => best(c, q, (s) => s.personal),
  lastingFact: (c, q) => best(c, q, (s) => s.act.fact),
  instruction: (c, q) => best(c, q, (s) => s.act.instruction),
  statementMeaning: (c, q) => 5 * best(c, q, (s) => s.personal * cos(s, q)),
  statementTopic: (c, q) => best(c, q, (s) => s.personal * TOPIC_NAMES.reduce((sum, t) => sum + s.topic()[t] * topicOf(q)[t]!, 0)),
} satisfies Record<string, Signal>;

export type SignalName = keyof typeof RAW;
export const SIGNALS = Object.fromEntries(Object.entries(RAW).map(([k, of]) => [k, { of }])) as Record<SignalName, { of: Signal }>;
export const SIGNAL_NAMES = Object.keys(SIGNALS) as SignalName[];
