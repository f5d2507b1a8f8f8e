import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "has the textbook b": { find: "B = 0.3", replace: "B = 0.75" },
  "has another k1": { find: "K1 = 1.2", replace: "K1 = 1.5" },
  "leaves the 1 out of the logarithm": { find: "Math.log(1 + ", replace: "Math.log(" },
  "takes the logarithm to base 2": { find: "Math.log(", replace: "Math.log2(" },
  "leaves out K1 + 1": { find: " * (K1 + 1)", replace: "" },
  "counts a word once, however often a text holds it": {
    find: "text.filter((other) => other === word).length",
    replace: "Number(text.includes(word))",
  },
  "counts occurrences and not holders": {
    find: "texts.filter((other) => other.includes(word))",
    replace: "texts.flat().filter((other) => other === word)",
  },
  "finds holders by substring": { find: "other.includes(word)", replace: 'other.join(" ").includes(word)' },
  "measures a text in distinct words": { find: "B * text.length", replace: "B * new Set(text).size" },
  "rounds the mean length": {
    find: "texts.flat().length / texts.length",
    replace: "Math.round(texts.flat().length / texts.length)",
  },
  "counts a repeated word of the question once": { find: "wordsOf(query)", replace: "[...new Set(wordsOf(query))]" },
  "scores only the best word of the question": {
    find: "sum + worth(word, texts[i]!)",
    replace: "Math.max(sum, worth(word, texts[i]!))",
  },
  "keeps ten hits": { find: "b.score - a.score)", replace: "b.score - a.score).slice(0, 10)" },
  "shares its index between rankers": [
    { find: "const B = 0.3;", replace: "const B = 0.3;\nlet texts: string[][];" },
    { find: "const texts = items", replace: "texts = items" },
  ],
  "special-cases short questions": { find: "wordsOf(query)", replace: "wordsOf(query).slice(0, 3)" },
} satisfies WrongAnswers;
