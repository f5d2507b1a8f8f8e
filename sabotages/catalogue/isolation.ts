import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a read or write touches one user's memories, and no other user's data moves a score",
  owner: "store",
  test: "packages/store/test/contract.test.ts",
  file: "packages/store/src/fingerprint.ts",
  find: '"sha256", name,',
  replace: '"sha256", name.toLowerCase(),',
} satisfies Sabotage;
