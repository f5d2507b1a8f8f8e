import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "an excerpt is whole sentences of its memory, word for word, and is marked",
  owner: "retrieve",
  test: "packages/retrieve/test/excerpts.test.ts",
  file: "packages/retrieve/src/offer/excerpt.ts",
  find: "...(cutsEnd ? [OMISSION] : [])",
  replace: "",
} satisfies Sabotage;
