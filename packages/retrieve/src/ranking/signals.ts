import { isEnglishOnly, isHuman } from "@agent-memlab/core";
import { similarity } from "../classify/classify.ts";
import { bestStatement, statementNearness, statementOnTopic } from "../person/bearing.ts";
import { type Question, requestShare } from "../question/question.ts";
import type { Candidate } from "./candidates.ts";
import { saidThen, speaksOfThen } from "./dates.ts";
import { holds, languageIn } from "./traits.ts";

/** One reason to think that a candidate is, or is not, evidence. Its weight says how strong a reason. */
type Signal = {
  means: string;
  of(candidate: Candidate, question: Question): number | boolean;
  /** It is zero for the other kind of memory, and for a question that fails `when`. */
  only?: "facts" | "turns";
  when?(question: Question): boolean;
};

const signal = (means: string, of: Signal["of"], when?: Signal["when"]): Signal => ({ means, of, when });
const ofFact = (...given: Parameters<typeof signal>): Signal => ({ only: "facts", ...signal(...given) });
const ofTurn = (...given: Parameters<typeof signal>): Signal => ({ only: "turns", ...signal(...given) });

/** BM25 on a scale near the other signals'. The root keeps a long question from drowning them. */
const strength = (candidate: Candidate | undefined): number => (candidate ? Math.sqrt(1 + candidate.bm25) - 1 : 0);

/** In tokens. */
const ORDINARY = 80;

/** Zero for a turn of ordinary length, and growing slowly beyond it. */
const verbosity = ({ traits }: Candidate): number =>
  traits.tokens > ORDINARY ? Math.log(traits.tokens / ORDINARY) : 0;

/** Holds two of the question's terms side by side. */
function sharesPhrase({ matched, traits }: Candidate, { successors }: Question): boolean {
  return matched > 1 && traits.hashes.some((hash, index) => successors.get(hash)?.has(traits.hashes[index + 1]!));
}

/** Said by someone whom the question does not name, and not about anyone whom it does. */
function isBystander(candidate: Candidate, { speakers, nameTerms }: Question): boolean {
  const { memory, traits } = candidate;
  if (memory.speaker === undefined || speakers.includes(memory.speaker)) return false;
  return !nameTerms.some((term) => holds(candidate, term) && traits.names.includes(term));
}

/** Said by, or about, a speaker whom the question names. */
const isOfNamed = (candidate: Candidate, { speakers, nameTerms }: Question): boolean =>
  nameTerms.length > 0 &&
  (speakers.includes(candidate.memory.speaker!) || nameTerms.some((term) => holds(candidate, term)));

function isInOtherLanguage({ memory }: Candidate, { language }: Question): boolean {
  return (languageIn(memory) ?? language) !== language;
}

/** Where a preference stands in a chat would only teach how a set of requests was put together. */
const isQuestion = (question: Question): boolean => requestShare(question) < 0.5;

const isNotAboutModel = ({ asksWhatModelSaid }: Question): boolean => !asksWhatModelSaid;
const namesDate = ({ periods }: Question): boolean => periods.length > 0;

/** Worked out only for requests: reading statements takes time, and questions gain nothing by it. */
const OF_STATEMENTS = {
  lastingFact: ofTurn("it states something lasting about the speaker", (it, question) =>
    bestStatement(it, question, ({ act, topic }) => act.fact + act.change * (1 - topic().none)),
  ),
  instruction: signal("it is a standing instruction", (it, question) =>
    bestStatement(it, question, ({ act }) => act.instruction),
  ),
  statementMeaning: ofTurn(
    "what the speaker says of themselves is close to the request",
    (it, question) => 5 * statementNearness(it, question),
  ),
  statementTopic: signal("it is about the side of life that the request depends on, such as diet", statementOnTopic),
};

export const SIGNALS = {
  fact: ofFact("it is a fact or a note, and not a turn of a chat", () => 1),
  factKeyword: ofFact("it has the question's words", strength),
  factMeaning: ofFact("it is closer in meaning than the other candidates", ({ bestCloseness }) => bestCloseness),
  factSimilarity: ofFact("it is close in meaning, whatever else was found", ({ cosine }, { setting }) =>
    cosine === undefined ? 0 : 3 * similarity(cosine, setting.vectorModel),
  ),
  factIdentifier: ofFact(
    "it has a name or number from the question",
    (it, question) => isOfNamed(it, question) || it.identifier,
  ),
  factLinked: ofFact("it has a name from one of the best hits", ({ linkToLeads }) => linkToLeads),

  code: signal("it has the whole of a code, version or address from the question", ({ code }) => 3 * code),
  negation: signal(
    "it says no, as the question does",
    ({ traits }) => traits.tokens < 40 && traits.negates,
    ({ negated }) => negated,
  ),
  phrase: signal("it has two of the question's words side by side", sharesPhrase),
  literalMatch: signal(
    "it has the words of a question that is bare keywords, or that the model cannot read",
    ({ keywordShare }) => keywordShare,
    ({ literal }) => literal,
  ),
  otherLanguage: signal(
    "it is close in meaning, and could not have the question's words because it is in another language",
    (it, question) => it.bestCloseness > 0 && isInOtherLanguage(it, question) && it.bestCloseness,
    ({ vector, language, setting }) =>
      vector !== undefined && language !== undefined && !isEnglishOnly(setting.vectorModel?.languages),
  ),

  keyword: ofTurn("it has the question's words", strength),
  meaning: ofTurn("it is closer in meaning than the other candidates", ({ closeness }) => closeness),
  sentenceMeaning: ofTurn(
    "one of its sentences is closer still",
    ({ closeness, bestCloseness }) => bestCloseness - closeness,
  ),
  countedTwice: ofTurn(
    "its closeness comes from words that have been counted already",
    ({ closenessOfTerms }) => closenessOfTerms,
  ),

  keywordsNearby: ofTurn("the question's words are said within five turns", ({ coverageNearby }) => coverageNearby),
  firstMention: ofTurn(
    "its speaker first says the question's words here, in this chat",
    ({ firstMention }) => firstMention,
  ),
  answersKeywords: ofTurn(
    "it answers a turn that has the question's words",
    ({ previous }) => previous?.traits.asks === true && strength(previous),
  ),
  answersMeaning: ofTurn(
    "it answers a turn that is close in meaning",
    ({ previous }) => previous?.traits.asks === true && previous.closeness,
  ),
  followsUp: ofTurn("the turn two before has the question's words", ({ previous }) => strength(previous?.previous)),
  session: ofTurn("its chat has the question's words", ({ sessionShare }) => sessionShare),
  sessionMeaning: ofTurn("its chat has a turn that is close in meaning", ({ sessionCloseness }) => sessionCloseness),

  bystander: signal(
    "someone said it whom the question does not name",
    isBystander,
    ({ speakers }) => speakers.length > 0,
  ),
  namedSecond: signal(
    "its speaker is named in the question, but not first",
    ({ memory }, { speakers }) => speakers.indexOf(memory.speaker!) > 0,
    ({ speakers }) => speakers.length > 1,
  ),
  askerSpoke: signal(
    'the question says "I", and the user said it',
    ({ memory }) => isHuman(memory.speaker),
    ({ aboutAsker }) => aboutAsker,
  ),
  modelSpoke: signal(
    "the assistant said it, and the question is not about that",
    ({ traits }) => traits.saidByModel,
    isNotAboutModel,
  ),

  saidThen: signal("it was said on or near the date asked about", saidThen, namesDate),
  speaksOfThen: signal('its own "last week", or the like, is the date asked about', speaksOfThen, namesDate),

  givesTime: signal(
    "the question asks when, and it has a time",
    ({ traits }) => traits.hasTime,
    ({ wants }) => wants.time,
  ),
  givesNumber: signal(
    "the question asks how many, and it has a number",
    ({ traits }) => traits.hasNumber,
    ({ wants }) => wants.number,
  ),
  givesName: ofTurn(
    "the question asks who or where, and it has a name",
    ({ traits }) => traits.names.length > 0,
    ({ wants }) => wants.name,
  ),
  givesOverview: signal("a summary is wanted, and it is long", verbosity, ({ wants }) => wants.overview),

  aboutSelf: ofTurn('it says "I" more than "you"', ({ traits }) => traits.aboutSelf),
  onlyReacts: ofTurn('it opens with "wow" or the like', ({ traits }) => traits.reacts),
  onlyAsks: signal("it only asks a question", ({ traits }) => traits.onlyAsks),
  opensSession: ofTurn("it opens a chat", ({ entry }) => entry.position < 2, isQuestion),
  newWords: ofTurn("its words are new to the conversation", ({ novelty }) => novelty),
  length: ofTurn(
    "how long it is, up to the length of an ordinary turn",
    ({ traits }) => Math.log(Math.min(traits.tokens, ORDINARY) / ORDINARY),
    isNotAboutModel,
  ),
  wordy: ofTurn("it is long", verbosity, isNotAboutModel),
  ...OF_STATEMENTS,
};

export type SignalName = keyof typeof SIGNALS;
export const SIGNAL_NAMES = Object.keys(SIGNALS) as SignalName[];
export const isForRequests = (name: SignalName): boolean => name in OF_STATEMENTS;
