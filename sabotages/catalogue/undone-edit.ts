import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a sync leaves the files' text, but for what the person corrected or forgot",
  owner: "ingest",
  test: "packages/ingest/test/sync.test.ts",
  file: "packages/ingest/src/sync/reconcile.ts",
  find: " ?? leftByWords.get(now.words)?.pop()",
  replace: "",
} satisfies Sabotage;
