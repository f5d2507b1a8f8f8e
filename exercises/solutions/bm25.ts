import type { Hit } from "agent-memlab/retrieve";

const K1 = 1.2;
const B = 0.3;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

export default function bm25Ranker<M extends { text: string }>(items: M[]): (query: string) => Hit<M>[] {
  const texts = items.map((item) => wordsOf(item.text));
  const meanLength = texts.flat().length / texts.length;

  function worth(word: string, text: string[]): number {
    const count = text.filter((other) => other === word).length;
    const holders = texts.filter((other) => other.includes(word)).length;
    const rarity = Math.log(1 + (texts.length - holders + 0.5) / (holders + 0.5));
    return (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + (B * text.length) / meanLength));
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
