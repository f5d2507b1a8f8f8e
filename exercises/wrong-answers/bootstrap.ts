import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "ignores losses": { find: "score - baseline[question]!", replace: "Math.max(0, score - baseline[question]!)" },
  "resamples only the wins": {
    find: "mean(differences.map(draw))",
    replace: "mean(differences.map(() => Math.max(0, draw())))",
  },
  "never resamples": { find: "mean(differences.map(draw))", replace: "mean(differences)" },
  "takes the share of questions won for the support": {
    find: "resampled.map((other)",
    replace: "differences.map((other)",
  },
  "resamples only the signs": {
    find: "mean(differences.map(draw))",
    replace: "mean(differences.map(() => Math.sign(draw())))",
  },
  "resamples each side apart": {
    find: "differences[Math.floor(random() * differences.length)]!",
    replace: "scores[Math.floor(random() * scores.length)]! - baseline[Math.floor(random() * scores.length)]!",
  },
  "never draws the last question": {
    find: "random() * differences.length",
    replace: "random() * (differences.length - 1)",
  },
  "always draws a hundred": { find: "differences.map(draw)", replace: "Array.from({ length: 100 }, draw)" },
  "takes a thousand resamples": { find: "2000", replace: "1000" },
  "counts a mean of 0 as support": { find: "difference > 0))", replace: "difference >= 0))" },
  "counts only positive means as support": { find: "other * difference > 0", replace: "other > 0" },
  "asks for a support of 0.95": { find: "< 0.9", replace: "< 0.95" },
  "asks for more than 0.9": { find: "< 0.9", replace: "<= 0.9" },
  "asks for a support of 0.85": { find: "< 0.9", replace: "< 0.85" },
  'never says "worse"': { find: ': "worse"', replace: ': "not conclusive"' },
  "seeds once, outside the function": [
    { find: "  const random = randomLcg(1);\n", replace: "" },
    { find: "export default", replace: "const random = randomLcg(1);\n\nexport default" },
  ],
} satisfies WrongAnswers;
