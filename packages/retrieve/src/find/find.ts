// Recall wants the best few for a budget. This wants all or none, so it reads every memory, and judges each on scales
// that mean the same in every store.
import {
  type Corpus,
  dot,
  type Entry,
  isModel,
  isReadable,
  type Memory,
  NO_LIMIT,
  type Ref,
  unit,
} from "@agent-memlab/core";
import { similarity } from "../classify/classify.ts";
import { termSetOf, traitsOf, wordingOf } from "../ranking/traits.ts";
import { withReadableVectors } from "../readable.ts";
import { mentions, nearest, otherNamesIn, type Subject, speaksOf } from "./subject.ts";

const ENTRIES_PER_READ = 2000;
/** Each is looked for in every memory. */
const MOST_NAMES = 50;
/** Similarities to what has been found: enough alone, enough with a name in common, and enough for the next turn. */
const ALIKE = { alone: 0.42, withName: 0.25, next: 0.22 };
const POINTS_BACK = /\b(?:it|its|that|this|he|him|his|she|her|they|them|their)\b/i;
const CHANGES_SUBJECT =
  /\b(?:anyway|btw|by the way|unrelated|something else|different (?:question|topic)|separately)\b|^\W*(?:also|oh and)\b/i;
/** With more terms than this, a turn says for itself what it is about. */
const FOLLOW_UP_TERMS = 4;
/** A reply may come in steps, with tools' results between them. */
const RADIUS = 8;

async function* everyEntry(corpus: Corpus): AsyncGenerator<Entry> {
  const search = { terms: [], vectors: [], slices: [{}], limit: NO_LIMIT, skipStatistics: true };
  const refs = (await corpus.search(search)).slices[0]!.toSorted((a, b) => a - b);
  for (let from = 0; from < refs.length; from += ENTRIES_PER_READ) {
    yield* await corpus.around(refs.slice(from, from + ENTRIES_PER_READ), 0);
  }
}

type Likeness = (entry: Entry) => number;

/** Halfway between the subject and what was said of it, which knows the words that the person really used. */
function likenessTo({ vectors: [subject] = [], vectorModel }: Subject, found: readonly Entry[]): Likeness {
  // "Noted." is about nothing, and yet the same as every other "Noted."
  const saysSomething = ({ memory }: Entry): boolean => traitsOf(memory).hashes.length > 1;
  const said = found.filter(saysSomething).flatMap(({ vectors }) => vectors.slice(0, 1));
  if (!subject || said.length === 0) return () => -1;
  const mean = unit(subject.map((_, d) => said.reduce((sum, vector) => sum + vector[d]!, 0)));
  const centre = unit(subject.map((value, d) => value + mean[d]!));
  const cosineOf = (entry: Entry): number => nearest(entry, (vector) => dot(vector, centre));
  return (entry) => (saysSomething(entry) ? similarity(cosineOf(entry), vectorModel) : -1);
}

const isReply = ({ memory }: Entry): boolean => isModel(memory.speaker);

/** These entries, with the replies to them and the turns that carry on from them. */
async function withDialogue(corpus: Corpus, entries: readonly Entry[], likeness: Likeness): Promise<Entry[]> {
  const found = new Map(entries.map((entry) => [entry.ref, entry]));
  for (let fresh = entries.filter(({ session, memory }) => session > 0 && memory.speaker); fresh.length > 0; ) {
    const near = await corpus.around(
      fresh.map(({ ref }) => ref),
      RADIUS,
    );
    const places = new Map(near.map((entry) => [`${entry.session} ${entry.position}`, entry]));
    const beside = ({ session, position }: Entry, step: number): Entry | undefined =>
      places.get(`${session} ${position + step}`);

    function carriesOn(turn: Entry): boolean {
      const [{ text }, reply] = [turn.memory, beside(turn, 1)];
      if (Math.max(likeness(turn), reply && isReply(reply) ? likeness(reply) : -1) >= ALIKE.next) return true;
      return (
        traitsOf(turn.memory).hashes.length <= FOLLOW_UP_TERMS && POINTS_BACK.test(text) && !CHANGES_SUBJECT.test(text)
      );
    }
    fresh = fresh.flatMap((entry) => {
      const [previous, next] = [beside(entry, -1), beside(entry, 1)];
      const prompted = previous && isReply(entry) && !isReply(previous) && likeness(previous) >= ALIKE.next;
      return [prompted ? previous : [], next && (isReply(next) || carriesOn(next)) ? next : []].flat();
    });
    fresh = fresh.filter(({ ref }) => !found.has(ref));
    for (const entry of fresh) found.set(entry.ref, entry);
  }
  return [...found.values()];
}

/** Everything that is about a subject, in the order of first writing, or nothing if no memory speaks of it. */
export async function findSubject(stored: Corpus, asked: Subject): Promise<Memory[]> {
  const corpus = withReadableVectors(stored, asked.vectorModel);
  const subject = isReadable(asked.text, asked.vectorModel?.languages) ? asked : { text: asked.text };
  const isDirect = speaksOf(subject);
  const direct: Entry[] = [];
  const facts: { ref: Ref; memory: Memory }[] = [];
  for await (const entry of everyEntry(corpus)) {
    if (isDirect(entry)) direct.push(entry);
    if (entry.memory.sources) facts.push({ ref: entry.ref, memory: entry.memory });
  }
  if (direct.length === 0) return [];

  const leads = await withDialogue(corpus, direct, () => -1);
  const likeness = likenessTo(subject, leads);
  const own = direct.filter((entry) => !isReply(entry));
  const names = [...new Set(own.flatMap(({ memory }) => traitsOf(memory).names))].slice(0, MOST_NAMES);
  const otherNames = [...new Set(own.flatMap(({ memory }) => otherNamesIn(memory, subject)))].slice(0, MOST_NAMES);
  const wordings = new Set(own.map(({ memory }) => wordingOf(memory)));
  const cited = new Set(direct.flatMap(({ memory }) => memory.sources?.map(({ id }) => id) ?? []));
  const related: Entry[] = [];
  for await (const entry of everyEntry(corpus)) {
    const { memory } = entry;
    const sharesName = names.some((name) => termSetOf(memory).has(name));
    const isAlike = likeness(entry) >= (sharesName ? ALIKE.withName : ALIKE.alone);
    const isNamed = otherNames.some((name) => mentions(memory, name));
    if (isAlike || isNamed || cited.has(memory.id) || wordings.has(wordingOf(memory))) related.push(entry);
  }

  const found = await withDialogue(corpus, [...leads, ...related], likeness);
  const ids = new Set(found.map(({ memory }) => memory.id));
  // These go with their sources, whatever they are about, so whoever is to forget the rest must see them.
  const learnt = facts.filter(({ memory }) => !ids.has(memory.id) && memory.sources!.some(({ id }) => ids.has(id)));
  return [...found, ...learnt].sort((a, b) => a.ref - b.ref).map(({ memory }) => memory);
}
