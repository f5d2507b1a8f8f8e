import { analyse } from "@agent-memlab/core";
import { AUXILIARY } from "./grammar.ts";

const NAME = "\\p{Lu}[\\p{L}-]+(?: (?:and )?\\p{Lu}[\\p{L}-]+)*";
const PERSONAL_PRONOUN = /\b(?:she|he|they|him|them|his|their|her)\b/i;
// A question puts its subject straight after the verb: "does Priya", "is my sister", "did priya".
const AFTER_VERB = new RegExp(
  `(?:\\b${AUXILIARY}|^\\p{Lu}\\p{Ll}+(?= \\p{Lu})|['’]s(?= \\p{Lu})) (${NAME}|(?:my|our|your|the) \\p{L}+|\\p{Ll}+)`,
  "u",
);
const NAMED = new RegExp(`(?<= )${NAME}`, "u");

/** Whom a clause is about, if it says. A name beats a description. */
function subjectOf(clause: string): string | undefined {
  const afterVerb = AFTER_VERB.exec(clause)?.[1];
  if (afterVerb !== undefined && /^(?:\p{Lu}|my |our )/u.test(afterVerb)) return afterVerb;
  return NAMED.exec(clause)?.[0] ?? (afterVerb !== undefined && analyse(afterVerb).length > 0 ? afterVerb : undefined);
}

function isPossessive(pronoun: string, after: string): boolean {
  const nextWord = /^ (\p{L}+)/u.exec(after)?.[1] ?? "";
  return /^(?:his|their)$/i.test(pronoun) || (/^her$/i.test(pronoun) && analyse(nextWord).length > 0);
}

/** Replaces a clause's first pronoun with the subject of an earlier clause, so that each can be searched alone. */
export function carrySubject(clauses: readonly string[]): string[] {
  let subject: string | undefined;
  return clauses.map((clause) => {
    const pronoun = PERSONAL_PRONOUN.exec(clause);
    const before = clause.slice(0, pronoun?.index);
    if (!pronoun || subject === undefined || subjectOf(before) !== undefined) {
      subject = subjectOf(clause) ?? subject;
      return clause;
    }
    const after = clause.slice(pronoun.index + pronoun[0].length);
    return `${before}${subject}${isPossessive(pronoun[0], after) ? "'s" : ""}${after}`;
  });
}
