import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "every sub-question's best hit comes before any second hit",
  owner: "retrieve",
  test: "packages/retrieve/test/merge.test.ts",
  file: "packages/retrieve/src/merge.ts",
  find: "return [...leaders, ...rest];",
  replace: "return [...leaders, ...rest].sort(byScore);",
} satisfies Sabotage;
