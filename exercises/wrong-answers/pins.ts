import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "lets a pin break the budget": [
    { find: "price <= room", replace: "price <= room || hit.memory.pinned" },
    { find: "while (layout", replace: "while (!kept.some((hit) => hit.memory.pinned) && layout" },
  ],
  "does not charge for a pin": { find: "room -= price", replace: "room -= hit.memory.pinned ? 0 : price" },
  "special-cases the pins of the examples": {
    find: "pinsFirst(inTurn(hits, options))",
    replace: '(hits.some((hit) => hit.memory.text.includes("nuts")) ? pinsFirst : Array.from)(inTurn(hits, options))',
  },
  "takes pinned: false for a pin": [
    { find: "=> hit.memory.pinned)", replace: '=> "pinned" in hit.memory)' },
    { find: "!hit.memory.pinned", replace: '!("pinned" in hit.memory)' },
  ],
  "copies the pins and does not move them": { find: "queue.filter((hit) => !hit.memory.pinned)", replace: "queue" },
  "reverses the pins": {
    find: "queue.filter((hit) => hit.memory.pinned)",
    replace: "queue.filter((hit) => hit.memory.pinned).reverse()",
  },
  "sorts the pins by score": {
    find: "queue.filter((hit) => hit.memory.pinned)",
    replace: "queue.filter((hit) => hit.memory.pinned).sort(byScore)",
  },
  "keeps only one pin": {
    find: "queue.filter((hit) => hit.memory.pinned)",
    replace: "queue.filter((hit) => hit.memory.pinned).slice(0, 1)",
  },
  "puts reserved answers before pins": {
    find: "pinsFirst(inTurn(hits, options))",
    replace: "inTurn(pinsFirst(hits), options)",
  },
  "always reserves": { find: "reserve ? [", replace: "true ? [" },
  "never reserves": { find: "reserve ? [", replace: "false ? [" },
  "sorts the rest when it reserves": {
    find: 'policy === "padding-last"',
    replace: 'policy === "padding-last" || reserve',
  },
  "ignores the policy when it reserves": {
    find: 'policy === "padding-last"',
    replace: 'policy === "padding-last" && !reserve',
  },
  "reserves an answer besides a pin that is one": {
    find: "if (!rival || hit.score > rival.score)",
    replace: "if (!hit.memory.pinned && (!rival || hit.score > rival.score))",
  },
} satisfies WrongAnswers;
