import type { Sabotage } from "../sabotage.ts";

export default {
  invariant: "a user's token reaches only the users that it was granted",
  owner: "server",
  test: "packages/server/test/grants.test.ts",
  file: "packages/server/src/guards/access.ts",
  find: "grant.also?.includes(other)",
  replace: "grant.also !== undefined",
} satisfies Sabotage;
