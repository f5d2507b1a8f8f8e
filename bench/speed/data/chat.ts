// Invented chat. It has the shape and the statistics of the real thing, and no meaning.
import { randomLcg } from "d3-random";
import { zipfWord } from "./vocabulary.ts";

export type Turn = { id: string; text: string; speaker: string; session: string; at: string };

const SPEAKERS = ["Priya", "Tomas"];
const TURNS_PER_SESSION = 25;
const MINUTE = 60_000;
const BETWEEN_SESSIONS = 19 * 60 * MINUTE;
/** When the last session of every chat begins, and the questions are asked. */
export const NOW = Date.UTC(2025, 11, 1, 9);

const CHOICES: Record<string, string[]> = {
  speaker: SPEAKERS,
  name: "Arjun Noor Leeds Lisbon Mei Otto Calico Ingrid Kofi Osaka Marta Yusuf".split(" "),
  when: ["yesterday", "last week", "two years ago", "on Friday", "next month", "this morning"],
  month: "January February March April May June July August September October November".split(" "),
  number: ["two", "three", "five", "12", "40", "250"],
};

// An underscore stands for a word of the vocabulary.
const SENTENCES = [
  "I went to the _ _ with my _ {when}.",
  "We have been _ about a _ _ for the _.",
  "My _ says that the _ is too _ to _.",
  "Did you ever _ the _ _ from your _?",
  "{name} gave me {number} _ and a _ _.",
  "It was so _ that I had to _ the _ _.",
  "The _ _ in {name} has a _ _ now.",
  "How is your _ _, and do you still _ _?",
  "That sounds like a _ _ for _ and _.",
  "I think our _ should _ more _ than _.",
  "You could _ a _ if the _ is not _.",
  "There were _, _ and _ all over the _.",
];
const ASIDES = ["Wow, _!", "Oh, the _.", "Thanks, so _!", "Yes, very _.", "Well, _ _.", "Such a _!"];
const QUESTIONS = [
  "What did {speaker} say about the _ _ and the _?",
  "When did {speaker} go to the _ _ with a _?",
  "Which _ does {speaker} use for _ and _ _?",
  "How many _ has {speaker} had since the _ _?",
  "What _ _ did {speaker} _ in {month} 2025?",
  "Why was the _ so _ after the _ in {name}?",
  "Where did I leave my _ _ before the _?",
  "Who told {speaker} about the _ _ last month?",
  "Does {speaker} still _ a _ for the _ _?",
  "What is {speaker}'s _ _, and when did the _ _?",
];

function writer(seed: number): { pick<T>(choices: readonly T[]): T; write(templates: string[]): string } {
  const random = randomLcg(seed);
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)]!;
  const fill = (_gap: string, kind?: string): string => (kind ? pick(CHOICES[kind]!) : zipfWord(random));
  return { pick, write: (templates) => pick(templates).replace(/_|\{(\w+)\}/g, fill) };
}

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

const stockWriter = writer(1);
/** Turns are joined from these, so that only these need the model. */
export const STOCK_SENTENCES = times(4000, () => stockWriter.write(SENTENCES));

/** Each turn is a fresh aside and two or three stock sentences: about 29 words. */
export function chat(turns: number, seed = 2): Turn[] {
  const { pick, write } = writer(seed);
  const sessions = Math.ceil(turns / TURNS_PER_SESSION);
  return times(turns, (index) => {
    const session = Math.floor(index / TURNS_PER_SESSION);
    const start = NOW - (sessions - 1 - session) * BETWEEN_SESSIONS;
    return {
      id: `${seed}-${index}`,
      text: [write(ASIDES), ...times(pick([2, 3]), () => pick(STOCK_SENTENCES))].join(" "),
      speaker: SPEAKERS[index % 2]!,
      session: `${seed}-${session}`,
      at: new Date(start + (index % TURNS_PER_SESSION) * MINUTE).toISOString(),
    };
  });
}

/** A new question at each call, of about ten words. One in five names a date, and one in ten is two questions. */
export function asker(): () => string {
  const { write } = writer(1_000_000);
  return () => write(QUESTIONS);
}
