import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "only sorts by score": { find: "[...answers, ...padding.sort(byScore)]", replace: "hits.toSorted(byScore)" },
  "makes two passes under every policy": { find: 'policy === "padding-last"', replace: "true" },
  "makes two passes whenever a policy is given": { find: 'policy === "padding-last"', replace: "policy" },
  "leaves the padding unsorted": { find: "padding.sort(byScore)", replace: "padding" },
  "sorts the answers too": { find: "...answers,", replace: "...answers.sort(byScore)," },
  "has no second pass": { find: ", ...padding.sort(byScore)", replace: "" },
  "gives the answers a second turn": { find: "padding.sort(byScore)", replace: "hits.toSorted(byScore)" },
  "caps the padding": { find: "padding.sort(byScore)", replace: "padding.sort(byScore).slice(0, 2)" },
  "takes the first of each sub-question as its best": { find: " || hit.score > rival.score", replace: "" },
  "lets the later of two equal scores win": { find: "hit.score > rival.score", replace: "hit.score >= rival.score" },
  "takes no answer that scores below zero": {
    find: "!rival || hit.score > rival.score",
    replace: "hit.score > (rival?.score ?? 0)",
  },
  "takes every hit that ties for best": {
    find: "best.get(hit.query) === hit",
    replace: "best.get(hit.query)!.score === hit.score",
  },
  "orders the answers by sub-question": { find: "[hits.filter(isBest),", replace: "[[...best.values()]," },
  "skips the recount": { find: "while (layout", replace: "while (!options.policy && layout" },
  "special-cases the sub-questions of the examples": {
    find: "best.get(hit.query) === hit",
    replace: '["food", "work"].includes(hit.query) && best.get(hit.query) === hit',
  },
} satisfies WrongAnswers;
