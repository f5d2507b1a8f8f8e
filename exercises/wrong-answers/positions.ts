import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "gives a whole block one position": { find: "block.start + index", replace: "block.start" },
  "counts on from the first block only": { find: "block.start + index", replace: "blocks[0]!.start + index" },
  "finds a token's place by its id": {
    find: "(_, index) => block.start + index",
    replace: "(token) => block.start + block.tokens.indexOf(token)",
  },
  "leaves holes either way": { find: 'positions === "holes"', replace: "true" },
  "offsets only the re-packed": {
    find: 'offset + (positions === "holes" ? was : index)',
    replace: 'positions === "holes" ? was : offset + index',
  },
  "offsets only the holes": {
    find: 'offset + (positions === "holes" ? was : index)',
    replace: 'positions === "holes" ? offset + was : index',
  },
  "has no default offset": { find: "offset = 0", replace: "offset" },
  "re-packs from the first block's start": { find: "was : index", replace: "was : blocks[0]!.start + index" },
  "sorts the blocks": {
    find: "const tokens = blocks",
    replace: "const tokens = blocks.toSorted((a, b) => a.start - b.start)",
  },
  "special-cases the offset of the examples": { find: "offset + (", replace: "(offset ? 100 : 0) + (" },
} satisfies WrongAnswers;
