import type { Hit, Item } from "@agent-memlab/core";

/** The memories that answer a question, and for some of them the words that do. */
export type Evidence = { evidence: readonly string[]; spans?: Readonly<Record<string, string>> };

/** What a context shows of one memory. */
export type Shown = Pick<Hit<Item>, "memory" | "excerpt">;

const unspaced = (text: string): string => text.normalize().replace(/\s+/g, "");

/** Word for word. Spacing is ignored, because an excerpt may join its sentences in its own way. */
export const holds = (text: string, words: string): boolean => unspaced(text).includes(unspaced(words));

export const spanOf = ({ spans }: Evidence, id: string): string | undefined =>
  spans && Object.hasOwn(spans, id) ? spans[id] : undefined;

/** With no span, any sentence might be the one that matters, so only the whole memory counts. */
export function isShown(question: Evidence, id: string, kept: readonly Shown[]): boolean {
  const span = spanOf(question, id);
  return kept.some(
    ({ memory, excerpt }) =>
      memory.id === id && (excerpt === undefined || (span !== undefined && holds(excerpt, span))),
  );
}

/** The share of a question's evidence that the kept hits show, from 0 to 1. The question must have some. */
export const evidenceShown = (question: Evidence, kept: readonly Shown[]): number =>
  question.evidence.filter((id) => isShown(question, id, kept)).length / question.evidence.length;
