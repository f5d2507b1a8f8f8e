import { expect, test } from "vitest";
import { newDatabase, postgresSetting } from "../../store/test/support/postgres.ts";
import { memlab } from "./memlab.ts";

const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the test of --schema");

test.skipIf(!server)("each command works on the schema that it is given, and on no other", async () => {
  const env = { MEMLAB_DB: await newDatabase(server!) };
  const run = async (line: string, options = {}) => (await memlab(line.split(" "), { env, ...options })).stdout;
  await run("import - --keyword-only", { input: '{"text": "tea in public"}' });
  await run("import - --keyword-only --schema trial", { input: '{"text": "tea on trial"}' });

  expect(await run("recall tea --keyword-only --no-header --schema trial")).toBe("- tea on trial\n");
  expect(await run("export", { env: { ...env, MEMLAB_SCHEMA: "trial" } })).toContain("on trial");
  expect(await run("forget --all --schema trial")).toBe("Forgot 1 memory.\n");
  expect(await run("stats --schema trial")).toContain("No memories");
  expect(await run("export")).toContain("in public");
});

test("a file has no schemas", async () => {
  const result = await memlab(["mcp", "--db", ":memory:", "--schema", "trial"]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("is for Postgres") });
});
