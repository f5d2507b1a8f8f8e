// Which turns a model is shown, and which of their words. What it never sees cannot become a fact.
import { isPerson, type Memory, maskSecrets, withoutRecalledBlock } from "@agent-memlab/core";

/** The caller's own language model: a prompt in, and the text of its reply out. */
export type Extract = (prompt: string, options: { signal: AbortSignal }) => Promise<string>;

export type Turn = {
  memory: Memory;
  /** The person's own words, with `[…]` wherever something is left out. */
  words: string;
  /** The assistant's question, when this turn is a short answer to it. */
  asked?: { memory: Memory; question: string };
};

const GAP = "[…]";
/** Of a longer turn, the two ends are read. Its middle is mostly pasted. */
const LONGEST = 4000;
const SHORT_ANSWER = 100;
const LAST_QUESTION = /[^.!?。！？\n]{1,300}[?？؟](?=[^?？؟]{0,100}$)/u;

const WORKS_ON_TEXT =
  "translat|proofread|rewrit|rephras|summari[sz]|tl;?dr|spell-?check|tradu[cz]|übersetz|past(?:e|ing)|forward(?:ed|ing)";
const SOMEONES_TEXT =
  "(?:this|an?|the|their|his|her) (?:\\p{L}+ ){0,2}(?:e-?mail|message|text|letter|article|post|review|note|page|story|draft|bio|cv|listing|ad)\\b|(?:wrote|sent(?: me)?|says|said|reads)(?: this)?(?=:)";

const NOT_THEIR_WORDS = [
  /```[\s\S]*?(?:```|$)/g,
  /^ {0,3}>.*$/gm,
  /"""[\s\S]*?(?:"""|$)/g,
  // A few words in quotation marks are a name or a title.
  /"(?=[^\s"])[^"\n]{40,}(?<=\S)"|“[^“”]{40,}”|«[^«»]{40,}»|„[^„“”]{40,}[“”]/g,
  /^-{2,} ?(?:forwarded|original) message[\s\S]*/gim,
];
const INTRODUCES_TEXT = new RegExp(`(?:\\b(?:${WORKS_ON_TEXT})|\\b(?:${SOMEONES_TEXT}))[^.!\\n:]{0,80}:(?=\\s)`, "iu");

function ownWords(text: string): string {
  const ends = text.length <= 4 * LONGEST ? text : `${text.slice(0, 2 * LONGEST)} ${GAP} ${text.slice(-2 * LONGEST)}`;
  const unquoted = NOT_THEIR_WORDS.reduce((left, pattern) => left.replace(pattern, GAP), ends);
  const lead = INTRODUCES_TEXT.exec(unquoted);
  const end = lead ? lead.index + lead[0].length : unquoted.length;
  // Where the text was fenced or quoted, its end is known, and the person's words go on after it.
  const own = lead && !unquoted.slice(end).trimStart().startsWith(GAP) ? `${unquoted.slice(0, end)} ${GAP}` : unquoted;
  const cut = own.length <= LONGEST ? own : `${own.slice(0, LONGEST / 2)} ${GAP} ${own.slice(-LONGEST / 2)}`;
  return cut.trim().toWellFormed();
}

/** `record` stores a named assistant's turn under its name, and only the id tells it from a person's. */
const NAMED_ASSISTANT = /^turn-[0-9a-f]{20}-\d+-a/;

/** A memory with no speaker, or with a key, is a note or a fact already. */
export const isSpokenByPerson = ({ id, speaker, key, sources }: Memory): boolean =>
  speaker !== undefined && isPerson(speaker) && key === undefined && !sources && !NAMED_ASSISTANT.test(id);

export const isShortAnswer = ({ text }: Memory): boolean => text.length <= SHORT_ANSWER;

/** `previous` is the memory before it in its session. */
export function turnOf(memory: Memory, previous?: Memory): Turn {
  const words = ownWords(maskSecrets(withoutRecalledBlock(memory.text)));
  const mayAnswer =
    previous && isShortAnswer(memory) && previous.speaker !== memory.speaker && previous.speaker !== "tool";
  const question = mayAnswer ? LAST_QUESTION.exec(maskSecrets(previous.text).slice(-400))?.[0].trim() : undefined;
  return {
    memory,
    words,
    ...(question && previous!.text.includes(question) && { asked: { memory: previous!, question } }),
  };
}
