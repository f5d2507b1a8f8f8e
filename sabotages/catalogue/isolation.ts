import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a read or write touches one user's memories, and no other user's data moves a score",
  owner: "store",
  test: "packages/store/test/contract.test.ts",
  file: "packages/store/src/fingerprint.ts",
  find: ".update(name)",
  replace: ".update(name.toLowerCase())",
} satisfies Sabotage;
