// "I live in Berlin" and "We moved to Lisbon" share no word and no key, but the second outdates the first.
import { analyse, dot } from "@agent-memlab/core";
import { similarity } from "../classify/classify.ts";
import type { Topic } from "../classify/tasks.ts";
import type { VectorModel } from "../classify/vector-model.ts";
import { traitsOf } from "../ranking/traits.ts";
import type { Statement } from "./statements.ts";

/** A person has one of each of these at a time. They can have many ailments and many relatives. */
const SINGLE_VALUED: readonly Topic[] = ["home", "work", "diet", "partner"];
const LIKELY = 0.5;
const MAY_BE_CHANGE = 0.35;
const SAME_SUBJECT = 0.42;
const MOST_CHANGES = 2;

export const isPersonal = ({ personal }: Statement): boolean => personal >= LIKELY;

export const singleValuedTopic = (statement: Statement): Topic | undefined =>
  SINGLE_VALUED.find((topic) => statement.topic()[topic] >= LIKELY);

export const oldestFirst = ({ entry: a }: Statement, { entry: b }: Statement): number =>
  traitsOf(a.memory).time - traitsOf(b.memory).time || a.ref - b.ref;

function sharesSubject(a: Statement, b: Statement, model: VectorModel | undefined): boolean {
  if (a.vector && b.vector && model) return similarity(dot(a.vector, b.vector), model) >= SAME_SUBJECT;
  const terms = analyse(a.text);
  return analyse(b.text).filter((term) => terms.includes(term)).length >= terms.length / 2;
}

/**
 * Makes the function that gives the later statements which may outdate one: the latest changes to the same matter, and
 * where there can be only one value, the latest word on it.
 */
export function successorsAmong(all: readonly Statement[], model: VectorModel | undefined): (old: Statement) => Statement[] {
  const personal = all.filter(isPersonal).sort(oldestFirst);
  const changes = personal.filter(({ act }) => act.change >= MAY_BE_CHANGE);
  return (old) => {
    const follows = (other: Statement): boolean =>
      other.entry.memory.speaker === old.entry.memory.speaker && oldestFirst(old, other) < 0;
    const topic = singleValuedTopic(old);
    const sharesTopic = (other: Statement): boolean => topic !== undefined && singleValuedTopic(other) === topic;
    const changed = changes.filter((other) => follows(other) && (sharesTopic(other) || sharesSubject(old, other, model)));
    const latest = topic && personal.findLast((other) => follows(other) && sharesTopic(other));
    return [...new Set([...changed.slice(-MOST_CHANGES), ...(latest ? [latest] : [])])];
  };
}
