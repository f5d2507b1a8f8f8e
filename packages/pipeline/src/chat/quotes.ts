// A turn's state names what its block quotes and holds none of the words, so what is forgotten leaves at the next step.
import { digest, type Hit, type Memory, maskSecrets, nameUnder, type Span } from "@agent-memlab/core";
import { excerptOf, spansOf } from "@agent-memlab/retrieve";

/** `owner` is there for another user's memory. */
type Named = { id: string; owner?: string };
/** `of` is the digest of the text that the spans lie in. */
type Excerpt = Named & { of: string; spans: Span[] };
export type Quote = Named | Excerpt;
/** `owners` runs parallel to `ids`, and has "" for the user's own. */
export type SavedQuotes = { ids: string[]; owners?: string[]; excerpts?: Excerpt[] };

export const idOfQuote = ({ id, owner }: Quote): string => nameUnder(owner, id);

export function quoteOf({ memory: { id, text }, user, excerpt }: Hit, asker: string): Quote {
  const named = user === asker ? { id } : { id, owner: user };
  const spans = excerpt === undefined ? undefined : spansOf(text, excerpt);
  return spans ? { ...named, of: digest(text), spans } : named;
}

export function toState(quotes: readonly Quote[], memories: readonly Memory[]): SavedQuotes {
  const shown = quotes.filter((quote) => memories.some(({ id }) => id === idOfQuote(quote)));
  const owners = shown.map(({ owner = "" }) => owner);
  const excerpts = shown.filter((quote) => "spans" in quote);
  return {
    ids: shown.map(({ id }) => id),
    ...(owners.some(Boolean) && { owners }),
    ...(excerpts.length > 0 && { excerpts }),
  };
}

export const quotesIn = ({ ids, owners, excerpts }: SavedQuotes = { ids: [] }): Quote[] =>
  ids
    .map((id, n): Named => (owners?.[n] ? { id, owner: owners[n] } : { id }))
    .map((named) => excerpts?.find((excerpt) => idOfQuote(excerpt) === idOfQuote(named)) ?? named);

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
