import { analyse, fold, isHuman } from "@agent-memlab/core";

/** A person has one of each at a time, so a new value supersedes the old. */
export const SINGLE_KEYS = ["name", "age", "birthday", "home", "employer", "job", "partner", "diet", "car", "phone"];

export const isSingle = (key: string): boolean => SINGLE_KEYS.includes(key.split("/").at(-1)!);

/** Models name one thing in many ways, and two names for it would leave the old value standing. */
const SYNONYMS: Record<string, string> = {
  city: "home",
  location: "home",
  residence: "home",
  company: "employer",
  workplace: "employer",
  occupation: "job",
  profession: "job",
  job_title: "job",
};

/** A second allergy under the bare key would hide the first. */
const SEVERAL =
  /^(?:allerg|intoleran|child|kid|son$|daughter|sibling|brother|sister|friend|family|pet|dog|cat$|hobb|interest|sport|skill|language|health|condition|medic|diagnos|like|dislike|preference|goal|plan|project|event|fact|other|key|misc)[a-z]*$/;

const LONGEST_KEY = 80;

const tidy = (text: string): string =>
  fold(text)
    .replace(/[^\p{L}\p{M}\p{N}:]+/gu, "_")
    .replace(/_?:_?/g, ":")
    .replace(/^[_:]+|[_:]+$/g, "");

/** Makes the key of one of several values from the fact's own last words. */
export const narrowed = (key: string, text: string): string => `${key}:${analyse(text).slice(-2).join("_")}`;

/** Among named people, each has keys of their own. */
const prefixFor = (speaker: string): string =>
  isHuman(speaker) ? "" : `${speaker.slice(0, LONGEST_KEY).toWellFormed()}/`;

/** The key to store a fact under. One that a known memory has already stays as it is spelt. */
export function keyFor(given: string, text: string, speaker: string, known: ReadonlySet<string>): string {
  const prefix = prefixFor(speaker);
  const bare = given.toLowerCase().startsWith(prefix.toLowerCase()) ? given.slice(prefix.length) : given;
  if (known.has(prefix + bare) && !SEVERAL.test(bare)) return prefix + bare;
  const name = tidy(bare.slice(0, LONGEST_KEY).toWellFormed()) || "fact";
  return prefix + (SEVERAL.test(name) ? narrowed(name, text) : Object.hasOwn(SYNONYMS, name) ? SYNONYMS[name] : name);
}
