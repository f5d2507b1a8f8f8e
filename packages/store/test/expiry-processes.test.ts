import type { Store } from "@agent-memlab/core";
import { describe, expect, test } from "vitest";
import { setClock } from "./support/clock.ts";
import { listIds, openSqlite, tempPath } from "./support/helpers.ts";
import { openPostgres, postgresSetting, usePostgres } from "./support/postgres.ts";
import { bundle, run } from "./support/programs.ts";

const TITLE = "a process ends although a memory of its has yet to expire, and another hides the memory on time";

async function check(place: string, store: Store) {
  const tomorrow = Date.now() + 86_400_000;
  const program = await bundle("expiring-writer");
  expect(await run(process.execPath, program, place, new Date(tomorrow).toISOString())).toEqual(["stored"]);
  expect(await listIds(store, { user: "u" })).toEqual(["brief"]);
  setClock(tomorrow);
  expect(await listIds(store, { user: "u" })).toEqual([]);
}

test(`SQLite: ${TITLE}`, async () => {
  const path = tempPath();
  await check(path, await openSqlite(path));
});

const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the test of expiry across processes on Postgres");

describe.skipIf(!server)("Postgres", () => {
  const newSchema = usePostgres(server!);
  test(TITLE, async () => {
    const url = await newSchema();
    await check(url, await openPostgres(url));
  });
});
