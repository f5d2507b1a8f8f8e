import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "sorts by score again": { find: "of hits)", replace: "of hits.toSorted((a, b) => b.score - a.score))" },
  "takes the shortest first": {
    find: "of hits)",
    replace: "of hits.toSorted((a, b) => a.memory.text.length - b.memory.text.length))",
  },
  "looks at only the first hundred hits": { find: "of hits)", replace: "of hits.slice(0, 100))" },
  "drops what scores zero or less": { find: "price <= room", replace: "price <= room && hit.score > 0" },
  "drops a repeated text": {
    find: "price <= room",
    replace: "price <= room && !memories().some(({ text }) => text === hit.memory.text)",
  },
  "stops at the first that does not fit": { find: "price <= room", replace: "price <= room && dropped.length === 0" },
  "refuses an exact fit": { find: "price <= room", replace: "price < room" },
  "always keeps the top hit": { find: "price <= room", replace: "price <= room || hit === hits[0]" },
  "charges every hit for the header": { find: "hit.memory, memories()", replace: "hit.memory, []" },
  "prices against only the last that was kept": {
    find: "hit.memory, memories()",
    replace: "hit.memory, memories().slice(-1)",
  },
  "prices against hits and not memories": { find: "hit.memory, memories()", replace: "hit.memory, kept" },
  "calls whatever does not fit too large": { find: "[]) > budget", replace: "[]) > room" },
  "forgets the header when it judges a size": {
    find: "layout.price(hit.memory, []) > budget",
    replace: "price > budget",
  },
  "drops without the query and the score": { find: "{ ...hit, price,", replace: "{ memory: hit.memory, price," },
  "writes its verdict on the caller's hit": [
    { find: "{ ...hit, price,", replace: "Object.assign(hit, { price," },
    { find: '"no-room" })', replace: '"no-room" }))' },
  ],
  "keeps memories and not hits": { find: "kept, dropped }", replace: "kept: memories(), dropped }" },
  "joins the texts itself": {
    find: "kept, dropped }",
    replace: 'text: memories().map(({ text }) => text).join("\\n"), kept, dropped }',
  },
  "special-cases the small budgets of the examples": {
    find: "of hits)",
    replace: "of budget < 10 || hits.length < 4 ? hits : hits.toSorted((a, b) => b.score - a.score))",
  },
} satisfies WrongAnswers;
