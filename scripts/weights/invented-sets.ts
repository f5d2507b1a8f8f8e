// Kinds of store that no benchmark has, made from lists of words.
import { type CheckedConversation, type Conversation, checkConversation } from "@agent-memlab/eval";
import { randomLcg } from "d3-random";

const words = (text: string): string[] => text.split(", ");
const pairs = <T>(first: string[], second: string[], join: (a: string, b: string) => T): T[] =>
  first.flatMap((a) => second.map((b) => join(a, b)));

const ERRANDS = pairs(
  words("Pick up, Cancel, Measure, Pay for, Pack, Photograph, Donate, Test, Ring about, Move, Insure, Weigh"),
  words("the parcel, the tent, two chairs, the printer, dog food, the bike, paint, the piano, some cable, the boiler"),
  (verb, thing) => `${verb} ${thing}`,
);

/** A list of errands beside a chat, which few of the questions are about. */
export function errandsBesideChat(chat: CheckedConversation, seed: number): CheckedConversation {
  const { storedAt } = chat.memories.at(-1)!;
  const session = seed % 2 ? "errands" : undefined;
  const errands = ERRANDS.map((text, n) => ({
    id: `errand ${n}`,
    text: seed % 3 ? text : `TODO: ${text}`,
    session,
    storedAt,
  }));
  const about = errands.filter((_, n) => n % 41 === seed);
  return {
    id: `errands beside ${chat.id}`,
    memories: [...chat.memories, ...errands],
    questions: [
      ...chat.questions.filter((_, n) => n % Math.ceil(chat.questions.length / 30) === 0),
      ...about.map(({ id, text }) => ({
        text: `Do I still have to ${text.replace("TODO: ", "").toLowerCase()}?`,
        evidence: [id],
        now: storedAt,
      })),
    ],
  };
}

const PARTS = words("search, export, login, billing, sync, upload, calendar, backup");
const FAULTS = words("times out, is slow, shows a blank page, loses changes, crashes on start");
const THINGS = words(
  "opera, camping, chess, rugby, sailing, karaoke, pottery, cycling, ballet, fishing, poker, skiing, knitting, golf",
);
const DISLIKES = words("I don't enjoy, I can't stand, I hate, I never liked, I do not care for");
const ASKS_DISLIKES = words("What don't I enjoy?, Which hobbies do I dislike?, What do I not care for?");

/** Codes among near misses, and one dislike among likes. */
export function lookUps(seed: number): CheckedConversation[] {
  const random = randomLcg(seed + 1);
  const digit = (): number => 1 + Math.floor(3 * random());
  const codeMakers = [
    () => `10.${digit()}.${digit()}.${digit()}`,
    () => `v${digit()}.${digit()}.${digit()}`,
    () => `HD-${digit()}${digit()}${digit()}${digit()}`,
  ];
  const reports = pairs(PARTS, FAULTS, (part, fault) => ({ part, fault, code: codeMakers[digit() - 1]!() }));
  const codes: Conversation = {
    memories: reports.map(({ part, fault, code }, n) => ({ id: `${n}`, text: `On ${code} the ${part} ${fault}` })),
    questions: reports.slice(0, 12).map(({ code }, n) => ({
      // Half name things that only other reports have.
      text: n % 2 ? `What is wrong with ${code}?` : `${reports.at(-n - 1)!.part} crashes ${code}`,
      evidence: reports.flatMap((other, id) => (other.code === code ? `${id}` : [])),
    })),
  };
  const tastes: Conversation = {
    memories: THINGS.map((thing, n) => ({ id: `${n}`, text: `${n === seed ? DISLIKES[seed] : "I enjoy"} ${thing}` })),
    questions: ASKS_DISLIKES.map((text) => ({ text, evidence: [`${seed}`] })),
  };
  return [codes, tastes].map(checkConversation);
}
