import {
  cutIntoPassages,
  type Entry,
  fold,
  isHuman,
  isModel,
  type Memory,
  memoise,
  ownSentences,
  type Span,
} from "@agent-memlab/core";
import { type Chances, classify } from "../classify/classify.ts";
import { CUES } from "../classify/cues.ts";
import type { VectorModel } from "../classify/vector-model.ts";
import { isUnread } from "../readable.ts";

/** A sentence in which someone may speak of themselves, or a short memory as a whole. */
export type Statement = Span & {
  entry: Entry;
  text: string;
  vector: Float32Array | undefined;
  act: Chances<"act">;
  /** The chance that it tells something lasting about the speaker, old or new. */
  personal: number;
  topic(): Chances<"topic">;
};

const SHORT = 400;

/** The examples include saved facts, which have no "I". Typed to an assistant, such a sentence is mostly a task. */
const IMPERSONAL_FACT = 0.5;
const ENGLISH = /\b(?:the|to|of|for|like|this|that|with)\b/i;
const isImpersonal = (text: string): boolean => ENGLISH.test(text) && !CUES.self.test(fold(text));

const passagesIn = memoise(({ text }: Memory): number => cutIntoPassages(text).length);

/** How many of an entry's vectors are of passages. Those of its own sentences follow. */
export const passageCount = ({ memory, vectors }: Entry): number =>
  vectors.length <= 1 ? vectors.length : Math.min(vectors.length, passagesIn(memory));

function readStatements(entry: Entry, model: VectorModel | undefined): Statement[] {
  // An English model cannot say what a German sentence is about, yet it helps to tell "Ich bin…" from an order.
  const stored = isUnread(entry) ? entry.stored : entry;
  const { memory, vectors } = stored;
  if (isModel(memory.speaker)) return [];
  const own = ownSentences(memory);
  const spans = own.length === 0 && memory.text.length <= SHORT ? [{ from: 0, to: memory.text.length }] : own;
  const passages = passageCount(stored);
  // Where sentences have no vectors of their own, that of a short memory stands in.
  const hasOwn = own.length > 0 && vectors.length === passages + own.length;
  return spans.map((span, n) => {
    const vector = hasOwn ? vectors[passages + n] : passages === 1 ? vectors[0] : undefined;
    const said = { text: memory.text.slice(span.from, span.to), vector: stored === entry ? vector : undefined };
    const act = classify("act", { text: said.text, vector }, model);
    if (memory.sources) act.fact = 1 - act.change;
    else if (isHuman(memory.speaker) && isImpersonal(said.text)) act.fact *= IMPERSONAL_FACT;
    let topic: Chances<"topic"> | undefined;
    return {
      ...span,
      ...said,
      entry,
      act,
      personal: act.fact + act.change,
      topic: () => (topic ??= classify("topic", said, model)),
    };
  });
}

const NO_MODEL = {};
const readerFor = memoise((model: VectorModel | typeof NO_MODEL) =>
  memoise((entry: Entry) => readStatements(entry, model === NO_MODEL ? undefined : (model as VectorModel))),
);

export const statementsOf = (entry: Entry, model: VectorModel | undefined): readonly Statement[] =>
  readerFor(model ?? NO_MODEL)(entry);
