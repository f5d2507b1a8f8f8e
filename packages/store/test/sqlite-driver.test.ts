import { cpSync, existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSqliteStore } from "../src/index.ts";
import { listIds, put, tempFolder } from "./support/helpers.ts";
import { bundle, run } from "./support/programs.ts";

const isNode20 = process.versions.node.startsWith("20.");
const advice = `npm install better-sqlite3@${isNode20 ? 12 : 13}`;
const release = (major: number) => realpathSync(`scripts/sqlite-for-node/node_modules/better-sqlite3-${major}`);

/** Opens a store in a project of its own, where `install` has filled the driver's folder. */
async function openWith(install: (folder: string) => void) {
  const project = tempFolder();
  mkdirSync(join(project, "node_modules"));
  install(join(project, "node_modules/better-sqlite3"));
  const path = join(project, "memory.db");
  const [said] = await run(process.execPath, await bundle("sqlite-opener", { folder: project }), path);
  return { said, madeFile: existsSync(path) };
}

test("with no driver, the error says which to install, and no file is made", async () => {
  const { said, madeFile } = await openWith(() => {});
  expect(said).toMatch(/^DEPENDENCY_MISSING: /);
  expect(said).toContain(advice);
  expect(madeFile).toBe(false);
});

test("a driver without its native part gives the same advice", async () => {
  const filter = (path: string) => !/(build|prebuilds|deps)$/.test(path);
  const { said } = await openWith((folder) => cpSync(release(isNode20 ? 12 : 13), folder, { recursive: true, filter }));
  expect(said).toMatch(/^DEPENDENCY_MISSING: .* did not load/);
  expect(said).toContain(advice);
});

test.runIf(isNode20)("version 13 is refused before it can crash Node 20", async () => {
  const { said } = await openWith((folder) => symlinkSync(release(13), folder));
  expect(said).toMatch(/^DEPENDENCY_MISSING: .*version 13 crashes Node 20.*better-sqlite3@12/);
});

test("the version that suits this Node opens a store", async () => {
  const opened = await openWith((folder) => symlinkSync(release(isNode20 ? 12 : 13), folder));
  expect(opened).toEqual({ said: "opened", madeFile: true });
});

test("extensionPath is accepted, and nothing is loaded from it", async () => {
  const store = await openSqliteStore({ path: ":memory:", extensionPath: "/no/such/vec0.so" });
  await put(store, "u", { id: "a", text: "cat" });
  expect(await listIds(store, { user: "u" })).toEqual(["a"]);
  await store.close();
});
