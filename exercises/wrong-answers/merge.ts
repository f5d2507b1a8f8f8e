import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "keeps five": { find: "[...taken.values()]", replace: "[...taken.values()].slice(0, 5)" },
  "keeps a hundred of each list": {
    find: "lists.flat()",
    replace: "lists.flatMap((list) => list.toSorted(byScore).slice(0, 100))",
  },
  "takes the first of each list as its best": { find: "list.toSorted(byScore).find", replace: "list.find" },
  "sorts the caller's lists": { find: "list.toSorted(", replace: "list.sort(" },
  "orders the best hits by score": {
    find: "of lists) {",
    replace: "of lists.toSorted((a, b) => (b[0]?.score ?? 0) - (a[0]?.score ?? 0))) {",
  },
  "passes over a list whose best hit is taken": { find: ".find(isFree)", replace: ".slice(0, 1).find(isFree)" },
  "stops at an empty list": { find: "    if (leader)", replace: "    if (!leader) break;\n    if (leader)" },
  "gives no turn to a list that scores below zero": { find: "if (leader)", replace: "if (leader && leader.score > 0)" },
  "leaves the rest unsorted": { find: "lists.flat().sort(byScore)", replace: "lists.flat()" },
  "lets a later hit overwrite a memory that is taken": { find: " if (isFree(hit))", replace: "" },
  "tells memories apart by their text": {
    find: "!taken.has(hit.memory.id)",
    replace: "![...taken.values()].some(({ memory }) => memory.text === hit.memory.text)",
  },
  "gives a turn to only four lists": { find: "of lists) {", replace: "of lists.slice(0, 4)) {" },
} satisfies WrongAnswers;
