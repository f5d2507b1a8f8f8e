// "I live in Berlin" and "We moved to Lisbon" share no word and no key, but the second outdates the first.
import { analyse, dot, fold, type Memory, memoise, ownerOf, sourceIdsOf } from "@agent-memlab/core";
import { similarity } from "../classify/classify.ts";
import { CUES } from "../classify/cues.ts";
import type { Topic } from "../classify/tasks.ts";
import type { VectorModel } from "../classify/vector-model.ts";
import { traitsOf } from "../ranking/traits.ts";
import type { Statement } from "./statements.ts";

/** Here news is likely to undo what was said before. A new ailment or relative leaves the others as they were. */
const CHANGEABLE: readonly Topic[] = ["home", "work", "diet", "partner", "transport", "devices", "pets", "pastimes"];
const LIKELY = 0.5;
const SURE = 0.55;
const MAY_BE_CHANGE = 0.25;
/** Similarities: of two statements on one subject, and of two that give the same kind of value. */
const SAME_SUBJECT = 0.42;
const SAME_KIND = 0.35;
/** Any two facts that open with the same name, or with "The user", are about this alike. */
const BY_SUBJECT_ALONE = 0.45;
/** In characters. */
const SHORT_MESSAGE = 160;
const MOST_CHANGES = 2;

export const isPersonal = ({ personal }: Statement): boolean => personal >= LIKELY;

/** The classifier alone takes much that is merely recent for a change. In English, a change has a word that says so. */
export const announcesChange = memoise(({ act, text }: Statement): boolean => {
  if (act.change < MAY_BE_CHANGE) return false;
  const folded = fold(text);
  return CUES.changed.test(folded) || (act.change >= SURE && !CUES.self.test(folded));
});

/** Without a vector, the classifier is unsure of a short sentence whose only other word is a name. */
const PLAINLY: Partial<Record<Topic, RegExp>> = {
  home: /\b(?:(?:live|lives|living|based) in|(?:moved|relocated) to) \p{Lu}/u,
  work: /\bwork(?:s|ing)? (?:as an? |(?:at|for) \p{Lu})/u,
};

export const changeableTopic = memoise(
  ({ topic, text }: Statement): Topic | "none" =>
    CHANGEABLE.find((name) => topic()[name] >= SURE) ?? CHANGEABLE.find((name) => PLAINLY[name]?.test(text)) ?? "none",
);

export const oldestFirst = ({ entry: a }: Statement, { entry: b }: Statement): number =>
  traitsOf(a.memory).time - traitsOf(b.memory).time || a.ref - b.ref;

const THIRD_PERSON = /^(?:the )?(?!(?:i|im|ive|we|my|our|an?)\b)(\p{L}+)/u;
const subjectOf = memoise(({ text }: Statement): string => THIRD_PERSON.exec(fold(text))?.[1] ?? "");

const termsOf = memoise(({ text }: Statement): ReadonlySet<string> => new Set(analyse(text)));

/** A change is often told in two sentences, and only the whole message says what it is about. */
function areAlike(a: Statement, b: Statement, model: VectorModel | undefined, least: number): boolean {
  const subject = subjectOf(a) === subjectOf(b) ? subjectOf(a) : "";
  if (a.vector && b.vector && model) {
    const bar = subject === "" ? least : least + (1 - least) * BY_SUBJECT_ALONE;
    const others = b.entry.memory.text.length <= SHORT_MESSAGE ? [b.vector, b.entry.vectors[0]!] : [b.vector];
    return others.some((other) => similarity(dot(a.vector!, other), model) >= bar);
  }
  const [these, those] = [termsOf(a), termsOf(b)];
  const ofSubject = subject !== "" && those.has(analyse(subject)[0]!) ? 1 : 0;
  const shared = [...these].filter((term) => those.has(term)).length - ofSubject;
  return shared >= Math.max(1, least * (these.size - ofSubject));
}

/** A learnt fact is no news beside the turn that it came from, or beside another fact from that turn. */
function mayOutdate(newer: Memory, old: Memory): boolean {
  if (newer.speaker !== old.speaker || ownerOf(newer) !== ownerOf(old)) return false;
  return !newer.sources || !sourceIdsOf(newer).some((id) => id === old.id || sourceIdsOf(old).includes(id));
}

/**
 * Makes the function that gives the later statements which may outdate one: the latest changes to the same matter, and
 * the latest statement that gives another value for it.
 */
export function successorsAmong(
  all: readonly Statement[],
  model: VectorModel | undefined,
): (old: Statement) => Statement[] {
  const personal = all.filter(isPersonal).sort(oldestFirst);
  const changes = personal.filter(announcesChange).reverse();
  return memoise((old: Statement) => {
    const follows = (other: Statement): boolean =>
      mayOutdate(other.entry.memory, old.entry.memory) && oldestFirst(old, other) < 0;
    const topic = changeableTopic(old);
    const sharesTopic = (other: Statement): boolean => topic !== "none" && changeableTopic(other) === topic;
    const changed: Statement[] = [];
    for (const other of changes) {
      if (changed.length === MOST_CHANGES || oldestFirst(old, other) >= 0) break;
      if (follows(other) && (sharesTopic(other) || areAlike(old, other, model, SAME_SUBJECT))) changed.unshift(other);
    }
    const latest = personal.findLast(
      (other) => sharesTopic(other) && follows(other) && areAlike(old, other, model, SAME_KIND),
    );
    return [...new Set([...changed, ...(latest ? [latest] : [])])];
  });
}
