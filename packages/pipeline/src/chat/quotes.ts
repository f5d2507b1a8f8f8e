// A turn's state names what its block quotes and holds none of the words, so what is forgotten leaves at the next step.
import { digest, type Hit, type Memory, maskSecrets, type Span } from "@agent-memlab/core";
import { excerptOf, spansOf } from "@agent-memlab/retrieve";

/** `of` is the digest of the text that the spans lie in. */
type Excerpt = { id: string; of: string; spans: Span[] };
export type Quote = { id: string } | Excerpt;
export type SavedQuotes = { ids: string[]; excerpts?: Excerpt[] };

export function quoteOf({ memory: { id, text }, excerpt }: Hit): Quote {
  const spans = excerpt === undefined ? undefined : spansOf(text, excerpt);
  return spans ? { id, of: digest(text), spans } : { id };
}

export function toState(quotes: readonly Quote[], shown: readonly Memory[]): SavedQuotes {
  const ids = shown.map(({ id }) => id);
  const excerpts = quotes.filter((quote) => "spans" in quote && ids.includes(quote.id)) as Excerpt[];
  return { ids, ...(excerpts.length > 0 && { excerpts }) };
}

export const quotesIn = ({ ids, excerpts }: SavedQuotes = { ids: [] }): Quote[] =>
  ids.map((id) => excerpts?.find((excerpt) => excerpt.id === id) ?? { id });

/** The memory as the block shows it. Nobody asked for it to be sent, so the credentials in it are masked. */
export function quoted(memory: Memory | undefined, quote: Quote): Memory | undefined {
  if (!memory) return undefined;
  const masked = maskSecrets(memory.text);
  if (!("spans" in quote)) return { ...memory, text: masked };
  if (quote.of !== digest(memory.text)) return undefined;
  // Some lines from the middle of a private key do not look like one.
  const safe = quote.spans.filter(({ from, to }) => masked.includes(maskSecrets(memory.text.slice(from, to))));
  return safe.length > 0 ? { ...memory, text: maskSecrets(excerptOf(memory.text, safe) ?? memory.text) } : undefined;
}
