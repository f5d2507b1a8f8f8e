import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a memory that is superseded at the moment asked about never returns, as a candidate or as a neighbour",
  owner: "store",
  test: "packages/store/test/contract.test.ts",
  file: "packages/store/src/resident/scope.ts",
  find: "byTime(columns, slot, rival) > 0",
  replace: "columns.refs[slot]! > columns.refs[rival]!",
} satisfies Sabotage;
