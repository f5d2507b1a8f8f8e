// To an English model any two Russian sentences are alike. So a memory that the model cannot read is judged by its words.
import { type Corpus, canRead, type Entry, isEnglishOnly, memoise } from "@agent-memlab/core";
import type { VectorModel } from "./classify/vector-model.ts";
import { languageIn, traitsOf } from "./ranking/traits.ts";

type Unread = Entry & { stored: Entry };

/** Unlike a memory that is still to be embedded, it may have been found by its vector. */
export const isUnread = (entry: Entry): entry is Unread => "stored" in entry;

const readerFor = memoise(({ languages }: VectorModel) =>
  memoise((entry: Entry): Entry | Unread =>
    canRead(languages, languageIn(entry.memory)) ? entry : { stored: entry, ...entry, vectors: [] },
  ),
);

/** The corpus without the vectors that mean nothing. */
export function withReadableVectors(corpus: Corpus, model: VectorModel | undefined): Corpus {
  if (!model || !isEnglishOnly(model.languages)) return corpus;
  const read = readerFor(model);
  const readable = (entry: Entry): Entry => (traitsOf(entry.memory).mayBeForeign ? read(entry) : entry);
  return {
    search: (search) => corpus.search(search),
    around: async (refs, radius) => (await corpus.around(refs, radius)).map(readable),
  };
}
