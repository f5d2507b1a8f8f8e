import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a memory's text cannot pose as a header, a date or another memory",
  owner: "format",
  test: "packages/format/test/layout.test.ts",
  file: "packages/format/src/elements.ts",
  find: '.replace(LINE_BREAK, "\\n  ")',
  replace: "",
} satisfies Sabotage;
