import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a tool call and its results stay or go together",
  owner: "history",
  test: "packages/history/test/properties.test.ts",
  file: "packages/history/src/steps.ts",
  find: 'const answersCall = role === "tool" || index <= tiedUntil;',
  replace: "const answersCall = false;",
} satisfies Sabotage;
