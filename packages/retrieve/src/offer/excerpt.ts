import type { Hit, Span } from "@agent-memlab/core";

const OMISSION = "[…]";

/** These sentences of a text, in its order, with a mark wherever something is left out. Undefined if nothing is. */
export function excerptOf(text: string, sentences: readonly Span[]): string | undefined {
  const runs: Span[] = [];
  for (const { from, to } of sentences.toSorted((a, b) => a.from - b.from)) {
    const last = runs.at(-1);
    if (last && text.slice(last.to, from).trim() === "") last.to = Math.max(last.to, to);
    else runs.push({ from, to });
  }
  const [cutsStart, cutsEnd] = [text.slice(0, runs[0]!.from), text.slice(runs.at(-1)!.to)].map(
    (rest) => rest.trim() !== "",
  );
  if (runs.length === 1 && !cutsStart && !cutsEnd) return undefined;
  const quoted = runs.map(({ from, to }) => text.slice(from, to)).join(` ${OMISSION} `);
  return [...(cutsStart ? [OMISSION] : []), quoted, ...(cutsEnd ? [OMISSION] : [])].join(" ");
}

/** Where an excerpt's words lie in its text. Undefined if some are not there. */
export function spansOf(text: string, excerpt: string): Span[] | undefined {
  const spans: Span[] = [];
  for (const quoted of excerpt.split(OMISSION).map((piece) => piece.trim())) {
    const from = text.indexOf(quoted, spans.at(-1)?.to);
    if (from < 0) return undefined;
    if (quoted !== "") spans.push({ from, to: from + quoted.length });
  }
  return spans.length > 0 ? spans : undefined;
}

/** The first hit, showing all that any of these hits of one memory shows. */
export function joined(hits: readonly Hit[]): Hit {
  const { excerpt: _, ...whole } = hits[0]!;
  const { text } = whole.memory;
  const spans = hits.map(({ excerpt }) => (excerpt === undefined ? undefined : spansOf(text, excerpt)));
  const excerpt = spans.includes(undefined) ? undefined : excerptOf(text, spans.flat() as Span[]);
  return excerpt === undefined ? whole : { ...whole, excerpt };
}
