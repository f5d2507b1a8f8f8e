import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { holdersOf, listIds, openSqlite, put, range, tempPath } from "./support/helpers.ts";
import { bundle, run, start } from "./support/programs.ts";

const node = process.execPath;
const shared = { user: "shared" };
const idsOf = (batches: string[]) => batches.flatMap((batch) => range(3).map((i) => `${batch}/${i}`));

test("four writers that are killed again and again lose no acknowledged write, and leave no partial one", async () => {
  const [program, path] = [await bundle("sqlite-writer"), tempPath()];
  const acknowledged: string[] = [];
  await Promise.all(
    range(4).map(async (writer) => {
      for (const life of range(5)) {
        const { child, lines, ended } = start(node, program, path, `w${writer}l${life}`);
        await vi.waitUntil(() => lines.length > 0, { timeout: 60_000, interval: 5 });
        await setTimeout(13 * (writer + 3 * life));
        child.kill("SIGKILL");
        await ended;
        acknowledged.push(...lines);
      }
    }),
  );
  expect(acknowledged.filter((line) => line.startsWith("error"))).toEqual([]);

  const store = await openSqlite(path);
  const stored = await listIds(store, shared);
  const batches = new Set(stored.map((id) => id.split("/")[0]));
  expect(acknowledged.filter((batch) => !batches.has(batch))).toEqual([]);
  expect(stored).toEqual(idsOf([...batches]));
  expect(await holdersOf(store, shared, "note")).toEqual(stored.toSorted());
  expect(new Database(path).pragma("integrity_check", { simple: true })).toBe("ok");
});

test("waiting for another program's lock leaves the event loop free, and reads go on", async () => {
  const path = tempPath();
  const store = await openSqlite(path);
  const other = new Database(path).exec("BEGIN IMMEDIATE");
  const write = put(store, "shared", { id: "a", text: "patient" });
  await setTimeout(30);
  expect(await listIds(store, shared)).toEqual([]);
  other.exec("COMMIT").close();
  expect(await write).toMatchObject({ added: 1 });
});

test.skipIf(process.platform === "win32")(
  "a file that cannot grow gives STORE_FULL, and keeps what it had",
  async () => {
    const [program, path] = [await bundle("sqlite-writer"), tempPath()];
    const lines = await run("bash", "-c", 'ulimit -f 600 && exec "$@"', "bash", node, program, path, "w");
    expect(lines.pop()).toMatch(/^error STORE_FULL: .*Free some space/);
    expect(lines.length).toBeGreaterThan(0);
    expect(await listIds(await openSqlite(path), shared)).toEqual(idsOf(lines));
  },
);
