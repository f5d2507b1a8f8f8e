import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a memory is kept whole or dropped",
  owner: "assemble",
  test: "packages/assemble/test/pack.test.ts",
  file: "packages/assemble/src/pack.ts",
  find: "memories.push(hit.memory);",
  replace: "memories.push({ ...hit.memory, text: hit.memory.text.slice(0, room) });",
} satisfies Sabotage;
