import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "an extracted fact cites words that its source really holds",
  owner: "extract",
  test: "packages/extract/test/check.test.ts",
  file: "packages/extract/src/check.ts",
  find: "const own = { id: memory.id, quote };",
  replace: "const own = { id: memory.id, quote: claim.quote };",
} satisfies Sabotage;
