import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a forgotten memory is gone, and a vector that arrives late for it does not land",
  owner: "store",
  test: "packages/store/test/contract.test.ts",
  file: "packages/store/src/sqlite/vectors.ts",
  find: "if (!embedsAlike(getJson(db, stored.memoryCell), memory)) return;",
  replace: "// Whatever has this id now gets the vectors.",
} satisfies Sabotage;
