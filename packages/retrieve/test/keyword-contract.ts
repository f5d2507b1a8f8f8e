import type { Hit, Item } from "@agent-memlab/core";
import fc from "fast-check";
import type { Contract } from "../../core/test/contract.ts";
import { arrayFrom, assertInputKept, assertSame, assertThat, shown } from "../../core/test/example.ts";
import { assertScores } from "./assert-scores.ts";

type Search = (query: string) => Hit<Item>[];
type Ranker = (items: Item[]) => Search;

const itemsOf = (texts: string[]): Item[] => texts.map((text, n) => ({ id: `text ${n + 1}`, text }));
const described = (query: string, texts: string[]): string => `the question ${shown(query)}, and\n${shown(texts)}`;

function indexed(ranker: Ranker, texts: string[]): (query: string) => readonly Hit<Item>[] {
  const search = ranker(itemsOf(texts));
  const advice = "Index the texts, and return the function that searches them.";
  assertThat(typeof search === "function", { given: shown(texts), expected: "a function", got: search, advice });
  return (query) => arrayFrom(search(query), described(query, texts), "hits", (hit) => hit.memory?.id !== undefined);
}

function assertBest(ranker: Ranker, query: string, texts: string[], best: string, advice: string): void {
  const got = { best: indexed(ranker, texts)(query)[0]?.memory.text };
  assertSame({ given: described(query, texts), expected: { best }, got, advice });
}

/** The formula, word by word and with no index. */
function scoresOf(query: string, texts: string[]): Map<string, number> {
  const wordsOf = (text: string): string[] =>
    text
      .toLowerCase()
      .split(/\P{L}+/u)
      .filter(Boolean);
  const documents = texts.map(wordsOf);
  const scores = new Map<string, number>();
  const allWords = documents.flat().length;
  for (const word of wordsOf(query)) {
    const counts = documents.map((words) => words.filter((other) => other === word).length);
    const rarity = Math.log((texts.length + 1) / (counts.filter(Boolean).length + 0.5));
    for (const [n, { id }] of itemsOf(texts).entries()) {
      const halfway = 0.84 + (0.36 * documents[n]!.length * texts.length) / allWords;
      if (counts[n]) scores.set(id, (scores.get(id) ?? 0) + (2.2 * rarity) / (1 + halfway / counts[n]));
    }
  }
  return scores;
}

function assertBm25(ranker: Ranker, query: string, texts: string[], advice: string): void {
  assertScores(indexed(ranker, texts)(query), scoresOf(query, texts), described(query, texts), advice);
}

// memlab's ranker also stems, drops stop words and pads a corpus to three texts. None of that matters to these.
const word = fc.constantFrom("tea", "jam", "rye", "plum", "milk", "steak", "lemon", "Tea", "JAM", "fig", "cod", "egg");
const phrase = (maxLength: number): fc.Arbitrary<string> =>
  fc.array(word, { minLength: 1, maxLength, size: "max" }).map((words) => words.join(" "));

export const keywordContract: Contract<Ranker> = {
  "only matches are hits, and each carries its memory and the question"(ranker) {
    const texts = ["green tea", "rare steak", "plum jam"];
    const got = indexed(ranker, texts)("Tea?").map(({ memory, query }) => ({ memory, query }));
    const advice = "Match whole words in any case, leave out what scores zero, and copy the question into `query`.";
    assertSame({
      given: described("Tea?", texts),
      expected: [{ memory: itemsOf(texts)[0], query: "Tea?" }],
      got,
      advice,
    });
  },

  "a rare word counts for more than a common one"(ranker) {
    const advice = 'Three texts hold "tea" and one holds "kettle". Weigh each word by its rarity.';
    assertBest(ranker, "tea kettle", ["green tea", "black tea", "mint tea", "copper kettle"], "copper kettle", advice);
  },

  "saying a word again counts for less than matching another"(ranker) {
    const texts = ["tea tea tea tea", "tea jam rye bread", "jam jam jam jam"];
    assertBest(ranker, "tea jam", texts, texts[1]!, "Four of one word beat two different words. Let a count saturate.");
  },

  "of two texts with the same match, the shorter wins"(ranker) {
    const texts = ["tea rye bread plum jam butter", "green tea", "tea milk sugar lemon honey"];
    const advice = "A long text matches more by chance. Compare its length with the mean length.";
    assertBest(ranker, "tea", texts, "green tea", advice);
  },

  "the score is BM25 with k1 = 1.2 and b = 0.3"(ranker) {
    const working = "rarity = ln(1 + 2.5 / 1.5), count = 2, and the length is twice the mean";
    assertBm25(
      ranker,
      "tea",
      ["tea tea jam rye", "plum", "milk"],
      `Check your formula on this case, where ${working}.`,
    );
  },

  "holders and lengths are counted in whole words, over all the texts"(ranker) {
    const advice = 'Two texts hold "tea", and the mean length is 7 / 4. Use wordsOf for both, and do not round.';
    assertBm25(ranker, "tea", ["Tea,milk - tea!", "steak", "tea", "rye, fig"], advice);
    assertBm25(ranker, "tea", ["tea jam", "...", "fig"], "A text with no words is still a text, of length 0.");
  },

  "a word that every text holds still scores"(ranker) {
    const advice = "With the 1 + in the logarithm, rarity is always above zero. Two equal texts are two memories.";
    assertBm25(ranker, "tea", ["tea jam", "tea jam", "tea"], advice);
  },

  "every word of the question adds to the score"(ranker) {
    const texts = ["tea jam", "jam", "fig"];
    assertBm25(ranker, "tea cod jam", texts, "Add up over the question's words. One that no text holds adds nothing.");
    assertBm25(ranker, "tea tea jam", texts, "A word that the question says twice adds twice.");
    const advice = 'A plain object already has a "constructor". Count words in a Map.';
    assertBm25(ranker, "constructor", ["tea", "jam constructor", "fig"], advice);
  },

  "there may be no hits, or very many"(ranker) {
    assertBm25(ranker, "?", ["tea", "jam", "fig"], "A question with no words matches nothing.");
    assertBm25(ranker, "tea", [], "No texts give no hits.");
    const texts = Array.from({ length: 250 }, (_, n) => `tea${" jam".repeat(n % 4)}`);
    assertBm25(ranker, "tea", texts, "Return every match. Only the packer knows how many will fit.");
  },

  "a text may be long"(ranker) {
    const texts = [`${"jam ".repeat(300)}tea`, "tea jam", "fig"];
    assertBm25(ranker, "tea jam", texts, "Read the whole of each text, and set no limit on a count.");
  },

  "a ranker answers many questions, each as if it were the first"(ranker) {
    const texts = ["tea jam", "jam", "fig"];
    const search = indexed(ranker, texts);
    indexed(ranker, ["tea", "tea", "rye rye rye", "tea"])("tea");
    const answers = ["tea", "jam", "tea"].map((query) => [query, search(query)] as const);
    const advice =
      "Something outlived a search or a ranker. Keep the index inside the ranker, and scores inside the search.";
    for (const [query, hits] of answers) assertScores(hits, scoresOf(query, texts), described(query, texts), advice);
  },

  "the items are left as they were": (ranker) =>
    assertInputKept(itemsOf(["Rye jam", "Tea", "fig tea"]), (items) => ranker(items)("tea")),

  "any texts are scored by the formula"(ranker) {
    const texts = fc.array(phrase(25), { minLength: 3, maxLength: 12, size: "max" });
    const advice = "Work this case out by the formula at the top of the file, and compare each term.";
    const property = fc.property(phrase(8), texts, (query, texts) => assertBm25(ranker, query, texts, advice));
    fc.assert(property, { seed: 1, numRuns: 60 });
  },
};
