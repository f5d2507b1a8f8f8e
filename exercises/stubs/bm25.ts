// This ranker counts the words that a text shares with the question. Make it BM25, in which each word of the question adds
//
//   rarity × count × (K1 + 1) / (count + K1 × (1 − B + B × length / mean length))
//
// where K1 = 1.2, B = 0.3, `count` is how often the text holds the word, `holders` is how many texts hold it, and
//
//   rarity = ln(1 + (texts − holders + 0.5) / (holders + 0.5))
//
// Words and lengths are those of wordsOf. A word that the question says twice adds twice.
// As now, a search returns every text that matches, best first, each with the question. Leave `items` as they were.
import type { Hit } from "agent-memlab/retrieve";

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

export default function bm25Ranker<M extends { text: string }>(items: M[]): (query: string) => Hit<M>[] {
  const texts = items.map((item) => wordsOf(item.text));

  function worth(word: string, text: string[]): number {
    return text.filter((other) => other === word).length;
  }

  return (query) =>
    items
      .map((memory, i) => ({
        memory,
        query,
        score: wordsOf(query).reduce((sum, word) => sum + worth(word, texts[i]!), 0),
      }))
      .filter((hit) => hit.score > 0)
      .sort((a, b) => b.score - a.score);
}
