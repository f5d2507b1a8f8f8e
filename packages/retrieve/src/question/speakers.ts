import { fold, isHuman, isModel, type Memory, memoise } from "@agent-memlab/core";

// A question names the assistant by a pronoun.
const ASKS_WHAT_MODEL_SAID =
  /\b(?:(?:did|didn't|were) you|you(?:'ve|'d| had| have)? (?:\p{L}+ ){0,1}?(?:\p{L}{2,}[^e\s]ed|said|told|gave|wrote|sent|made|came up)|(?<!(?:what['’]s|what is|what are|like|love|need|want|use|value|appreciate|give me) )your (?:\p{L}+ )?(?:answer|advice|suggestion|recommendation|reply|explanation|list|idea|tip)s?|the (?:assistant|ai|bot|model|agent))\b/iu;

const WORD = /([\p{L}\p{M}\p{N}]+)(['’]s\b)?/gu;
const UNSPACED = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{sc=Thai}]{2,}$/u;

/** Speakers by the first word of their name, which is what a question usually calls them. */
const directoryOf = memoise((speakers: readonly string[]) => {
  const byFirstName = new Map<string, string[]>();
  for (const speaker of speakers) {
    const words = fold(speaker).replace(/^(?:the|dr|mrs?|ms|prof)\.? /, "");
    const [firstName] = words.match(/[\p{L}\p{M}\p{N}]{2,}/u) ?? [];
    if (firstName === undefined || isHuman(speaker) || isModel(speaker)) continue;
    if (!byFirstName.has(firstName)) byFirstName.set(firstName, []);
    byFirstName.get(firstName)!.push(speaker);
  }
  return {
    byFirstName,
    unspaced: speakers.filter((speaker) => UNSPACED.test(speaker)),
    models: speakers.filter(isModel),
    hasUser: speakers.some(isHuman),
  };
});

export type NamedSpeakers = {
  /** In the order in which the question names them. */
  speakers: string[];
  /** Their names as the question spells them. */
  names: string[];
  /** The question as it would be put to them: "What did you paint?" */
  addressed: string;
  asksWhatModelSaid: boolean;
};

/** Finds the speakers that a question is about. */
export function speakersIn(question: string, everyone: readonly string[]): NamedSpeakers {
  const { byFirstName, unspaced, models } = directoryOf(everyone);
  // Someone who types capitals would have given one to Bill or May.
  const typesCapitals = /\p{Lu}/u.test(question);
  const names = unspaced.filter((speaker) => question.includes(speaker));
  const speakers = [...names];
  const folded = fold(question);
  const met = new Set<string[]>();
  const addressed = question.replace(WORD, (whole, word: string, possessive?: string) => {
    const matches = byFirstName.get(fold(word));
    if (!matches || (typesCapitals && /^\p{Ll}/u.test(word) && matches.some((name) => /^\p{Lu}/u.test(name))))
      return whole;
    // Once for each name, because this reads the whole question.
    if (!met.has(matches)) {
      met.add(matches);
      const inFull = matches.filter((speaker) => folded.includes(fold(speaker)));
      speakers.push(...(inFull.length > 0 ? inFull : matches));
    }
    names.push(word);
    return possessive ? "your" : "you";
  });
  const asksWhatModelSaid = models.length > 0 && ASKS_WHAT_MODEL_SAID.test(question);
  return {
    speakers: [...new Set(asksWhatModelSaid ? [...models, ...speakers] : speakers)],
    names,
    addressed,
    asksWhatModelSaid,
  };
}

/**
 * Between two people, a name says who should have spoken, and is no use as a keyword: it would find every "Thanks,
 * Priya!", while what Priya says of herself seldom holds her name. In a crowd, or among facts, it narrows the search.
 */
export const namesMislead = (everyone: readonly string[]): boolean => everyone.length === 2;

export const wordingToEmbed = (question: string, everyone: readonly string[]): string =>
  namesMislead(everyone) ? speakersIn(question, everyone).addressed : question;

/** Whether a speaker has a name, and not a role. */
export const isNamed = (speaker: string | undefined): boolean =>
  speaker !== undefined && !isHuman(speaker) && !isModel(speaker);

/** Whether people talk to each other here, with no assistant. */
export const isAmongPeople = (everyone: readonly string[]): boolean =>
  everyone.length > 1 && directoryOf(everyone).models.length === 0;

/** Whether a speaker is one whom the assistant serves. Between two friends neither is, and beside a `user` nobody else. */
export const isThePerson = (speaker: string | undefined, everyone: readonly string[]): boolean =>
  isNamed(speaker) ? !isAmongPeople(everyone) && !directoryOf(everyone).hasUser : !isModel(speaker);

/** It came from a file, and nobody said it. */
export const isNote = ({ session, speaker }: Memory): boolean => session !== undefined && speaker === undefined;
