// A ranking function as an arm: memlab eval examples/eval/questions.json --stages examples/eval/word-overlap.ts
import type { Ranker } from "agent-memlab/eval";

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

const byWordOverlap: Ranker = (question, memories) => {
  const asked = new Set(wordsOf(question));
  const overlap = (text: string): number => wordsOf(text).filter((word) => asked.has(word)).length;
  return memories.map((memory) => ({ memory, score: overlap(memory.text) })).sort((a, b) => b.score - a.score);
};

export default byWordOverlap;
