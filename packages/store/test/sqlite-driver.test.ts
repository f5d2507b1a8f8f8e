import { cpSync, existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSqliteStore } from "../src/index.ts";
import { listIds, put, tempFolder } from "./support/helpers.ts";
import { bundle, run } from "./support/programs.ts";

const suitable = Number(process.versions.napi) >= 10 ? 13 : 12;
const advice = `npm install better-sqlite3@${suitable}`;
const release = (major: number) => realpathSync(`scripts/sqlite-for-node/node_modules/better-sqlite3-${major}`);

/** Opens a store in a project of its own, where `install` has filled the driver's folder, on a Node that claims `versions`. */
async function openWith(install: (folder: string) => void, versions = {}) {
  const project = tempFolder();
  mkdirSync(join(project, "node_modules"));
  install(join(project, "node_modules/better-sqlite3"));
  const path = join(project, "memory.db");
  const claim = `Object.defineProperty(process, "versions", { value: ${JSON.stringify({ ...process.versions, ...versions })} })`;
  const opener = await bundle("sqlite-opener", { folder: project });
  const [said] = await run(
    process.execPath,
    `--import=data:text/javascript,${encodeURIComponent(claim)}`,
    opener,
    path,
  );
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
  const { said } = await openWith((folder) => cpSync(release(suitable), folder, { recursive: true, filter }));
  expect(said).toMatch(/^DEPENDENCY_MISSING: .* did not load/);
  expect(said).toContain(advice);
});

test.each(["20.19.0", "22.13.0"])("version 13 is refused before it can crash Node %s", async (node) => {
  const { said } = await openWith((folder) => symlinkSync(release(13), folder), { node, napi: "9" });
  expect(said).toMatch(/^DEPENDENCY_MISSING: .*version 13 crashes Node .*better-sqlite3@12/);
});

test("version 12, compiled on Node 24.19, is refused before it can abort", async () => {
  function install(folder: string) {
    mkdirSync(join(folder, "build"), { recursive: true });
    writeFileSync(join(folder, "build/config.gypi"), "");
    cpSync(join(release(12), "package.json"), join(folder, "package.json"));
  }
  const { said } = await openWith(install, { node: "24.19.0", napi: "10" });
  expect(said).toMatch(/^DEPENDENCY_MISSING: .*version 12 crashes Node 24.19.*better-sqlite3@13/);
});

test("the version that suits this Node opens a store", async () => {
  const opened = await openWith((folder) => symlinkSync(release(suitable), folder));
  expect(opened).toEqual({ said: "opened", madeFile: true });
});

test("extensionPath is accepted, and nothing is loaded from it", async () => {
  const store = await openSqliteStore({ path: ":memory:", extensionPath: "/no/such/vec0.so" });
  await put(store, "u", { id: "a", text: "cat" });
  expect(await listIds(store, { user: "u" })).toEqual(["a"]);
  await store.close();
});
