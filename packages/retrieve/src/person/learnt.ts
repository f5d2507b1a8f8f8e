// A learnt fact repeats words of its source, and a context should pay for those only once.
import { analyse, type Memory } from "@agent-memlab/core";

/** With fewer terms of its own than this, a text is its facts and some filler. */
const TERMS_OF_ITS_OWN = 4;
const PARTICULAR = /\d+|(?<=[\p{L}\d,] )\p{Lu}\p{L}+/gu;

/** Whether a text says more than the facts that were learnt from it: a name, a number, what was asked, or just much. */
export function saysMoreThan(facts: readonly Memory[], text: string, question = ""): boolean {
  const inFacts = new Set(facts.flatMap((fact) => analyse(fact.text)));
  const quoted = new Set(facts.flatMap(({ sources = [] }) => sources.flatMap(({ quote }) => analyse(quote))));
  const telling = new Set(analyse([question, ...(text.match(PARTICULAR) ?? [])].join(" ")));
  const rest = [...new Set(analyse(text))].filter((term) => !inFacts.has(term));
  return rest.some((term) => telling.has(term)) || rest.filter((term) => !quoted.has(term)).length >= TERMS_OF_ITS_OWN;
}

/** A user's learnt facts: all of them, and the ids of those that are current. */
export type Learnt = { facts: readonly Memory[]; current: ReadonlySet<string> };

/** Makes the test of whether a sentence of a memory has had its place taken by facts, or has been outdated with them. */
export function coveredBy({ facts, current }: Learnt): (memory: Memory, sentence: string) => boolean {
  const bySource = new Map<string, { fact: Memory; quote: string }[]>();
  for (const fact of facts) {
    for (const { id, quote } of fact.sources ?? []) bySource.set(id, [...(bySource.get(id) ?? []), { fact, quote }]);
  }
  return ({ id }, sentence) => {
    const citing = (bySource.get(id) ?? [])
      .filter(({ quote }) => sentence.includes(quote) || quote.includes(sentence))
      .map(({ fact }) => fact);
    if (citing.length === 0) return false;
    return citing.some((fact) => fact.corrected || !current.has(fact.id)) || !saysMoreThan(citing, sentence);
  };
}
