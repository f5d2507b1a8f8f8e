import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "counts places from 0": { find: "60 + index + 1", replace: "60 + index" },
  "leaves out the 60": { find: "60 + index + 1", replace: "index + 1" },
  "weighs a place by its score": { find: "earlier + 1 /", replace: "earlier + hit.score /" },
  "keeps the best place and not the sum": {
    find: "earlier + 1 / (60 + index + 1)",
    replace: "Math.max(earlier, 1 / (60 + index + 1))",
  },
  "takes the mean over the lists": { find: "(60 + index + 1)", replace: "(60 + index + 1) / lists.length" },
  "gives tied scores one place": {
    find: "60 + index + 1",
    replace: "61 + list.findIndex(({ score }) => score === hit.score)",
  },
  "fuses only two lists": { find: "of lists)", replace: "of lists.slice(0, 2))" },
  "reads only sixty places": { find: "list.entries()", replace: "list.slice(0, 60).entries()" },
  "returns a single list as it is": {
    find: "  const fused",
    replace: "  if (lists.length === 1) return lists[0]!;\n  const fused",
  },
  "tells memories apart by their text": [
    { find: "get(hit.memory.id)", replace: "get(hit.memory.text)" },
    { find: "set(hit.memory.id", replace: "set(hit.memory.text" },
  ],
  "tells memories apart as objects": [
    { find: "get(hit.memory.id)", replace: "get(hit.memory)" },
    { find: "set(hit.memory.id", replace: "set(hit.memory" },
  ],
  "loses the sub-question": { find: "...hit,", replace: "memory: hit.memory," },
  "writes the new score on the caller's hit": {
    find: "{ ...hit, score: earlier + 1 / (60 + index + 1) }",
    replace: "Object.assign(hit, { score: earlier + 1 / (60 + index + 1) })",
  },
  "does not sort": { find: ".sort((a, b) => b.score - a.score)", replace: "" },
} satisfies WrongAnswers;
