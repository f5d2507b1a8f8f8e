import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "sorts by score again": { find: "of hits)", replace: "of hits.toSorted((a, b) => b.score - a.score))" },
  "gives up only one hit": { find: "while (layout", replace: "if (layout" },
  "gives up the first hit": { find: "kept.pop()", replace: "kept.shift()" },
  "gives up the lowest score": { find: "kept.pop()", replace: "kept.sort((a, b) => b.score - a.score).pop()" },
  "gives up the longest hit": {
    find: "kept.pop()",
    replace: "kept.sort((a, b) => a.memory.text.length - b.memory.text.length).pop()",
  },
  "gives up a hit when the text fits exactly": {
    find: "while (layout.render(memories()).tokens > budget",
    replace: "while (kept.length > 0 && layout.render(memories()).tokens >= budget",
  },
  "never gives up the only hit": { find: "while (layout", replace: "while (kept.length > 1 && layout" },
  "gives up at most ten": { find: "while (layout", replace: "while (dropped.length < 10 && layout" },
  "does not report what it gives up": { find: "dropped.push({ ...last,", replace: "void ({ ...last," },
  "prices what it gives up as if alone": { find: "last.memory, memories())", replace: "last.memory, [])" },
  "calls what it gives up too large": { find: "layout.render([last.memory]).tokens > budget", replace: "true" },
  "leaves a margin in place of a recount": [
    { find: "let room = budget;", replace: "let room = Math.floor(budget * 0.9);" },
    { find: "while (layout", replace: "while (false && layout" },
  ],
  "reports the sum of the prices": { find: "kept, dropped }", replace: "tokens: budget - room, kept, dropped }" },
  "returns the text from before the recount": [
    { find: "  while (layout", replace: "  const { text } = layout.render(memories());\n  while (layout" },
    { find: "kept, dropped }", replace: "text, kept, dropped }" },
  ],
} satisfies WrongAnswers;
