import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a fact does not outlive its sources",
  owner: "store",
  test: "packages/store/test/contract.test.ts",
  file: "packages/store/src/sources.ts",
  find: "embedsAlike(old, now) && old.at === now.at",
  replace: "old.at === now.at",
} satisfies Sabotage;
