import { analyse, type Corpus, NO_LIMIT } from "@agent-memlab/core";

/** The corpus, with its slices narrowed to the memories that have every word. The keyword index says which they are. */
export async function havingWords(corpus: Corpus, words: string): Promise<Corpus> {
  const terms = [...new Set(analyse(words))];
  const { postings } = await corpus.search({ terms, vectors: [], slices: [], limit: 1, skipStatistics: true });
  const [first = new Set(), ...others] = postings.map(({ refs }) => new Set(Array.from(refs)));
  const hasAll = (ref: number): boolean => first.has(ref) && others.every((refs) => refs.has(ref));
  return {
    around: (refs, radius) => corpus.around(refs, radius),
    async search(search) {
      const found = await corpus.search({ ...search, limit: NO_LIMIT });
      return { ...found, slices: found.slices.map((refs) => refs.filter(hasAll).slice(0, search.limit)) };
    },
  };
}
