import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "record never overwrites a turn, and removes only what is shown to have been replaced",
  owner: "pipeline",
  test: "packages/pipeline/test/chat/record-model.test.ts",
  file: "packages/pipeline/src/chat/alignment/align.ts",
  find: "const old = edited ??",
  replace: "const old = (previous && tree.childrenOf(previous).at(-1)) ?? edited ??",
} satisfies Sabotage;
