import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { describe, expect, onTestFinished, test } from "vitest";
import { openSqlite, tempPath } from "../../packages/store/test/support/helpers.ts";
import { openPostgres, postgresSetting, sql } from "../../packages/store/test/support/postgres.ts";
import { embedder, main } from "./program.ts";
import { chats, user } from "./stored.ts";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const exported = readFileSync(fixture("export.jsonl"), "utf8").trim().split("\n").map(JSON.parse);

test("the program still runs", main);

async function fromFile() {
  const path = tempPath();
  copyFileSync(fixture("memory.db"), path);
  return openSqlite(path);
}

const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the test of a released Postgres dump");
const programs = postgresSetting("MEMLAB_TEST_POSTGRES_BIN", "the test of a released Postgres dump");

async function fromDump() {
  const database = `test_${randomUUID().replaceAll("-", "")}`;
  await sql(server, `CREATE DATABASE ${database}`);
  onTestFinished(async () => void (await sql(server, `DROP DATABASE ${database} WITH (FORCE)`)));
  const url = Object.assign(new URL(server), { pathname: database }).href;
  execFileSync(join(programs, "psql"), ["--set=ON_ERROR_STOP=1", "--file", fixture("postgres.sql"), url]);
  return openPostgres(url);
}

// The dump was written a moment after the file.
const withoutClock = (memories) =>
  memories.map(({ storedAt, at, ...rest }) => ({ ...rest, at: rest.id.startsWith("turn-") ? at.slice(0, 13) : at }));

test("its export has no ledger, and yet each chat carries on and loses nothing", async () => {
  const memory = await openMemory({ store: await openSqlite(tempPath()), embedder: false });
  await memory.add(exported, { user });
  for (const [session, messages] of Object.entries(chats)) {
    const window = [...messages.slice(-2), { role: "user", content: "One more thing." }];
    await memory.record(window, { user, session, format: openaiChat });
  }
  const { memories } = await memory.list({ user });
  expect(memories.slice(0, exported.length)).toEqual(exported);
  expect(memories.filter(({ text }) => text === "One more thing.")).toHaveLength(3);
  expect(memories.filter(({ session }) => session === "dentist")).toHaveLength(6);
});

for (const [name, openStore, skipped] of [
  ["its SQLite file", fromFile, false],
  ["its Postgres dump", fromDump, !server || !programs],
]) {
  describe.skipIf(skipped)(name, () => {
    const open = async () => openMemory({ store: await openStore(), embedder });

    test("opens whole, vectors included", async () => {
      const memory = await open();
      expect(withoutClock((await memory.list({ user })).memories)).toEqual(withoutClock(exported));
      expect((await memory.stats()).users).toEqual([
        { user: "priya", memories: 12, sessions: 3, superseded: 1, unembedded: 0 },
        { user: "tomas", memories: 1, sessions: 0, superseded: 0, unembedded: 0 },
      ]);
      const { text } = await memory.recall("Who is my employer?", { user, budget: 45 });
      expect(text).toMatch(/British[\s\S]*Calico/);
      expect(text).not.toMatch(/Tern|bakery/);
    });

    test("lets each chat carry on, and what was forgotten stays so", async () => {
      const memory = await open();
      const before = (await memory.list({ user })).memories;
      for (const [session, messages] of Object.entries(chats)) {
        const longer = [...messages, { role: "user", content: "One more thing." }];
        expect(await memory.record(longer, { user, session, format: openaiChat })).toEqual({ added: 1, removed: 0 });
      }
      expect((await memory.list({ user })).memories.slice(0, -3)).toEqual(before);
    });
  });
}
