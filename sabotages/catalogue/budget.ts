import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "the final text fits the budget, header and separators included",
  owner: "assemble",
  test: "packages/assemble/test/pack.test.ts",
  file: "packages/assemble/src/pack.ts",
  find: "if (tokens <= budget) best",
  replace: "if (tokens >= 0) best",
} satisfies Sabotage;
