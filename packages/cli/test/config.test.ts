import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { memlab, root, tempFolder } from "./memlab.ts";

function withConfig(source: string) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "config.mjs"), source);
  return { cwd, run: (line: string) => memlab([...line.split(" "), "--config", "config.mjs"], { cwd }) };
}

test("the file's options come before the defaults, and flags before them", async () => {
  const { cwd, run } = withConfig(`export default {
    path: "own.db",
    timeZone: "America/Lima",
    embedder: { id: "own", embed: async (texts) => texts.map(() => [1, 0]), close: async () => console.log("closed") },
    layout: { price: () => 1, render: (kept) => ({ text: kept.map((it) => it.at).join(), tokens: kept.length }) },
  }`);
  expect(await run("remember tea --at 2025-04-02")).toMatchObject({ status: 0, stderr: "closed\n" });
  expect(JSON.parse((await run("stats --json")).stdout)).toMatchObject({ embedder: "own", users: [{ unembedded: 0 }] });
  expect((await run("recall tea")).stdout).toBe("2025-04-02T05:00:00.000Z\n");
  expect((await run("recall tea --no-header --time-zone Pacific/Honolulu")).stdout).toBe("1 April 2025\n- tea\n");
  expect((await run("list --db other.db")).stderr).toContain("no database at other.db");
  expect(existsSync(join(cwd, "memory.db"))).toBe(false);
});

test("the file may open a store of its own", async () => {
  const { run } = withConfig(`
    const users = [{ user: "ann", memories: 7 }];
    export const store = { read() {}, write() {}, stats: async () => ({ users }), close: async () => console.log("closed") };`);
  expect(await run("stats --json")).toEqual({
    status: 0,
    stdout: '{"users":[{"user":"ann","memories":7}]}\n',
    stderr: "closed\n",
  });
});

test("pack counts with the file's tokenizer", async () => {
  const { cwd, run } = withConfig("export const tokenizer = () => 500");
  writeFileSync(join(cwd, "chat.json"), JSON.stringify([{ role: "user", content: "Hi" }]));
  expect(JSON.parse((await run("pack chat.json --budget 9000 --json")).stdout).tokens).toBeGreaterThanOrEqual(500);
});

test("eval uses the file's embedder, and compares its stages with the defaults", async () => {
  const { cwd, run } = withConfig(`export default {
    embedder: { id: "own", embed: async (texts) => texts.map((text) => [1, text.length]) },
    rerank: async (_query, texts) => texts.map((_text, place) => place),
  }`);
  copyFileSync(join(root, "examples/eval/questions.json"), join(cwd, "questions.json"));
  const { embedder, overall } = JSON.parse((await run("eval questions.json --json --no-cache --budget 50")).stdout);
  const recall = (name: string) => overall.arms.find(({ arm }) => arm === name).recall[0];
  expect(embedder).toBe("own");
  expect(recall("config.mjs")).toBeLessThan(recall("memlab"));
});

test.each([
  ["export default {", /^error: Cannot load config\.mjs: /],
  ["export default () => ({})", /^error: config\.mjs must export the options of openMemory/],
  ["export const extractor = () => ''", /^error: config\.mjs: options has no field "extractor"/],
])("%j is refused by the file's name, and no database is made", async (source, message) => {
  const { cwd, run } = withConfig(source);
  expect(await run("remember tea")).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, "memory.db"))).toBe(false);
});
