import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "every hit carries the sub-question that surfaced it",
  owner: "retrieve",
  test: "packages/retrieve/test/rank.test.ts",
  file: "packages/retrieve/src/ranking/rank.ts",
  find: "questions[index]!",
  replace: "questions[0]!",
} satisfies Sabotage;
