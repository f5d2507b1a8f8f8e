import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "every hit carries the sub-question that surfaced it",
  owner: "retrieve",
  test: "packages/retrieve/test/rank.test.ts",
  file: "packages/retrieve/src/ranking/assess.ts",
  find: "pools.map((pool) => scored(pool, options)),",
  replace: "pools.map((pool) => scored(pool, options).map((hit) => ({ ...hit, query: queries[0]!.text }))),",
} satisfies Sabotage;
