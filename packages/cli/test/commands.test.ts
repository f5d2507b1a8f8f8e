import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, type NewMemory, openMemory } from "agent-memlab";
import { o200k } from "agent-memlab/format";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { fromSource, memlab, root, tempFolder } from "./memlab.ts";

const QUESTION = "Where does Priya work and what should she not eat?";
const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

async function databaseOf(users: Record<string, NewMemory[]>) {
  const path = join(tempFolder(), "memory.db");
  const memory = await openMemory({ path, embedder: false });
  for (const [user, memories] of Object.entries(users)) await memory.add(memories, { user });
  await memory.close();
  return path;
}

describe("recall", () => {
  let db: string;
  beforeAll(async () => {
    db = await databaseOf({
      priya: jsonLines(readFileSync(join(root, "examples/conversation.jsonl"), "utf8")),
      eve: [
        { text: "paint \u001b[2J\u009b31m it \u202ered", metadata: { coats: 2 } },
        { text: "paint the door", metadata: { coats: "2" } },
      ],
    });
  });
  const recall = (...args: string[]) => memlab(["recall", "--db", db, "--user", "priya", "--keyword-only", ...args]);

  test("prints exactly the context, which answers both parts within the budget", async () => {
    const { stdout, stderr, status } = await recall(QUESTION, "--budget", "150");
    expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
    expect(stdout).toMatch(/peanuts[\s\S]*Calico Systems/);

    const context = JSON.parse((await recall(QUESTION, "--budget", "150", "--json")).stdout);
    expect(context.text).toBe(stdout);
    expect(context.tokens).toBeLessThanOrEqual(150);
    expect(context.kept.reduce((sum: number, hit: { price: number }) => sum + hit.price, 0)).toBe(o200k(stdout));
  });

  test("--explain shows sub-questions, signals, prices and the reasons for drops", async () => {
    const { stdout } = await recall(QUESTION, "--budget", "100", "--explain");
    expect(stdout).toMatch(/Q1 {2}Where does Priya work\??\nQ2 {2}what should Priya not eat/);
    expect(stdout).toMatch(/Q1 +-?[\d.]+ +\d+ +s3-3 +Priya: I work at Calico.*\n +\S.* [+-]\d\.\d\d/);
    expect(stdout).toContain("no-room: ");
    expect(stdout).toMatch(/^keyword +it has the question's words$/m);
  });

  test("--why says what became of each memory that it names", async () => {
    const { stdout } = await recall(QUESTION, "--budget", "100", "--why", "s3-3", "--why", "no such");
    expect(stdout).toBe("s3-3: It was recalled.\n'no such': This user has no memory with that id.\n");
  });

  test("takes a moment, filters and a layout", async () => {
    const flags = "--as-of 2025-02-01 --speaker Priya --from 2025-01-11 --dates year --order score --no-header";
    const { stdout } = await recall("Where", "does", "Priya", "work?", ...flags.split(" "));
    expect(stdout).toMatch(/^- \[2025\] Priya: Since Monday. I still work at Northwind/);
    expect(stdout).not.toMatch(/Calico|Tomas:/);
  });

  test.each([
    [["peanuts", "--budget", "5"], /^No room: .* 5 tokens/],
    [["xylophone"], /^No match/],
    [["peanuts", "--user", "Priya"], /"Priya" has no memories.*"eve", "priya"/],
  ])("says why %j gives nothing", async (args, reason) => {
    expect(await recall(...args)).toEqual({ status: 0, stdout: "", stderr: expect.stringMatching(reason) });
  });

  test("a memory cannot drive the terminal, yet --json keeps its exact text", async () => {
    const args = ["paint", "--user", "eve", "--metadata", "coats=2"];
    expect((await recall(...args)).stdout).toContain("paint \ufffd[2J\ufffd31m it \ufffdred");
    const { stdout } = await recall(...args, "--json");
    expect(stdout).toMatch(/^[ -~]+\n$/);
    const { kept }: Context = JSON.parse(stdout);
    expect(kept.map((hit) => hit.memory.text)).toEqual(["paint \u001b[2J\u009b31m it \u202ered"]);
  });

  test.each([
    [[""], /question is empty/],
    [["dog", "--budget", "-1"], /--budget/],
    [["dog", "--as-of", "soon"], /--as-of/],
    [["dog", "--user", " "], /--user must not be empty/],
    [["dog", "--db", "mysql://ann:secret@127.0.0.1/db"], /^error: --db must be a file or a postgres:\/\/ URL\.\n$/],
  ])("refuses %j in one line", async (args, message) => {
    const { status, stdout, stderr } = await recall(...args);
    expect({ status, stdout, lines: stderr.trimEnd().split("\n").length }).toEqual({ status: 1, stdout: "", lines: 1 });
    expect(stderr).toMatch(message);
  });
});

test("a command that only reads does not create a missing file", async () => {
  const cwd = tempFolder();
  const result = await memlab(["export"], { cwd, env: { MEMLAB_DB: "typo.db" } });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("no database at typo.db") });
  expect(existsSync(join(cwd, "typo.db"))).toBe(false);
});

describe("export", () => {
  const memories: NewMemory[] = [
    { text: "Oslo", key: "home", at: "2024-01-01T00:00:00.123Z", pinned: true, metadata: { a: [1, null, { b: "é" }] } },
    { text: " Rome\r\n\u2028\0\u009b ", key: "home", speaker: "Ann", session: "s" },
    ...Array.from({ length: 1100 }, (_, i) => ({ text: `note ${i} ${"padding ".repeat(40)}` })),
  ];
  let db: string;
  beforeAll(async () => {
    db = await databaseOf({ ann: memories, anna: [{ text: "not Ann's" }] });
  });

  test("writes every memory, superseded ones too, and they import back the same", async () => {
    const cwd = tempFolder();
    const { stdout } = await memlab(["export", "--db", db, "--user", "ann"]);
    expect(jsonLines(stdout)).toMatchObject(memories);
    writeFileSync(join(cwd, "ann.jsonl"), stdout);
    await memlab(["import", "ann.jsonl", "--keyword-only"], { cwd });
    expect((await memlab(["export"], { cwd })).stdout).toBe(stdout);
  });

  test("ends quietly when its reader goes away", async () => {
    const child = spawn(process.execPath, [...fromSource.args, "export", "--db", db, "--user", "ann"], fromSource);
    child.stdout.once("data", () => child.stdout.destroy());
    const [[status], stderr] = await Promise.all([once(child, "exit"), child.stderr.toArray()]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: [] });
  });
});

test("forget takes only what it is told to, and stats shows what is left", async () => {
  const ann = [{ text: "Oslo", key: "home" }, { text: "Rome", key: "home" }, { text: "a", id: "a" }, { text: "b" }];
  const db = await databaseOf({ ann, bob: ann });
  const forget = (...args: string[]) => memlab(["forget", "--db", db, "--user", "ann", ...args]);

  expect(await forget()).toMatchObject({ status: 1, stderr: expect.stringContaining("exactly one of") });
  expect((await forget("--key", "home")).stdout).toBe("Forgot 2 memories.\n");
  expect((await forget("--id", "a", "unknown", "--json")).stdout).toBe('{"forgotten":1}\n');
  expect((await forget("--all")).stdout).toBe("Forgot 1 memory.\n");
  expect((await memlab(["stats", "--db", db])).stdout).toMatch(/unembedded +user\n4 +0 +1 +4 +bob\n$/);
});

test.skipIf(process.platform === "win32")("an id from --explain can be pasted into a forget command", async () => {
  const ids = [`notes/${"deep/".repeat(20)}tea.md#2`, "Ann's  $HOME *", "two\nlines\t\u202e'\\n", "#1", "чай"];
  const db = await databaseOf({ default: ids.map((id, n) => ({ id, text: `tea ${n}` })) });
  const { stdout } = await memlab(["recall", "tea", "--db", db, "--keyword-only", "--explain"]);
  const shown = [...stdout.matchAll(/^Q1 +\S+ +\d+ +(.+?) +tea \d$/gm)].map(([, id]) => id);
  const command = [process.execPath, ...fromSource.args, "forget", "--db", db];
  const said = execFileSync("bash", ["-c", `"$@" --id ${shown.join(" ")}`, "bash", ...command], fromSource);
  expect(String(said)).toBe("Forgot 5 memories.\n");
});

test("reindex replaces another embedder's vectors only when told to, as the mismatch advises", async () => {
  const path = join(tempFolder(), "memory.db");
  const memory = await openMemory({ path, embedder: { id: "own", embed: async (texts) => texts.map(() => [1, 0]) } });
  onTestFinished(() => memory.close());
  await memory.add({ text: "I adopted a greyhound" }, { user: "ann" });
  const recall = (...flags) => memlab(["recall", "greyhound", "--db", path, "--user", "ann", ...flags]);
  expect((await recall()).stderr).toMatch(/--keyword-only.*memlab reindex --switch-embedder/);
  expect((await recall("--keyword-only")).stdout).toContain("greyhound");

  expect((await memlab(["reindex", "--db", path])).stderr).toMatch(/made by "own".*--switch-embedder/);
  await memlab(["reindex", "--db", path, "--keyword-only"]);
  expect(await memory.stats()).toMatchObject({ embedder: "own", users: [{ unembedded: 0 }] });
  await memlab(["reindex", "--db", path, "--switch-embedder"]);
  expect((await recall()).stdout).toContain("greyhound");
});

test("reindex gives vectors to what was stored without them", async () => {
  const db = await databaseOf({ ann: [{ text: "I adopted a greyhound" }, { text: "The rent went up" }] });
  expect((await memlab(["reindex", "--db", db])).stdout).toContain("vectors of 2 memories");
  const { stdout } = await memlab(["recall", "Which dog?", "--db", db, "--user", "ann", "--json"]);
  expect(JSON.parse(stdout).kept[0].memory.text).toBe("I adopted a greyhound");
});
