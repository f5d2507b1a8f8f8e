import { existsSync } from "node:fs";
import { join } from "node:path";
import { type NewMemory, openMemory } from "agent-memlab";
import { o200k } from "agent-memlab/format";
import { describe, expect, onTestFinished, test } from "vitest";
import { memlab, tempFolder } from "./memlab.ts";

const user = "default";

async function withMemories(memories: NewMemory[]) {
  const cwd = tempFolder();
  const memory = await openMemory({ path: join(cwd, "memory.db"), embedder: false });
  onTestFinished(() => memory.close());
  await memory.add(memories, { user });
  const run = (line: string, ...more: string[]) => memlab([...line.split(" "), ...more, "--keyword-only"], { cwd });
  const stored = async () => (await memory.list({ user })).memories;
  return { cwd, memory, run, stored, ids: async () => (await stored()).map(({ id }) => id) };
}

const LIFE: NewMemory[] = [
  {
    id: "t1",
    text: "I live in Oslo",
    speaker: "user",
    session: "s 1",
    at: "2025-01-01T10:00:00Z",
    metadata: { app: "web" },
  },
  {
    id: "f1",
    text: "Lives in Oslo.",
    key: "home",
    at: "2025-01-01T10:00:00Z",
    sources: [{ id: "t1", quote: "live in Oslo" }],
  },
  { id: "m1", text: "Lives in Rome.", key: "home", at: "2025-03-01T10:00:00Z", pinned: true },
  { id: "m 2", text: "Gate \u001b[2Jcode\nt9  2025", at: "2025-02-01T10:00:00Z", expiresAt: "2999-01-01T10:00:00Z" },
];

describe("list", () => {
  test("shows ids, marks and sources, newest first, and keeps each text on its line", async () => {
    const { run } = await withMemories(LIFE);
    expect((await run("list --time-zone Asia/Tokyo")).stdout.split("\n")).toEqual([
      "m1  2025-03-01 19:00  key home  pinned",
      "  Lives in Rome.",
      "'m 2'  2025-02-01 19:00  expires 2999-01-01 19:00",
      "  Gate \ufffd[2Jcode t9 2025",
      "f1  2025-01-01 19:00  key home  superseded",
      "  Lives in Oslo.",
      '    learnt from t1: "live in Oslo"',
      "t1  2025-01-01 19:00  session 's 1'",
      "  user: I live in Oslo",
      "",
    ]);
  });

  test("filters, pages, and finds a subject", async () => {
    const { run } = await withMemories(LIFE);
    const page = "list --key home --order stored --limit 1";
    const [, cursor] = /--cursor=(\S+)/.exec((await run(page)).stderr)!;
    expect(JSON.parse((await run(`${page} --json --cursor=${cursor}`)).stdout)).toMatchObject({
      memories: [{ id: "m1" }],
      superseded: [],
    });
    expect(JSON.parse((await run("list --about Oslo --json")).stdout)).toMatchObject({
      memories: [{ id: "f1" }, { id: "t1" }],
      superseded: ["f1"],
    });
    expect(await run("list --about xylophone")).toEqual({
      status: 0,
      stdout: "",
      stderr: "No memory of this user matches.\n",
    });
  });
});

describe("remember", () => {
  test("stores every field, and a key keeps its pin", async () => {
    const { run, stored } = await withMemories([]);
    const fields = "--key home --pin --expires 2999-01-01 --speaker Ann --session s --metadata floor=2";
    const { stdout } = await run(`remember I live in Lima ${fields} --time-zone America/Lima --at`, "2 April 2025");
    await run("remember Rome --key home");
    await run("remember Oslo --key home --no-pin");
    const [lima, rome, oslo] = await stored();
    expect(lima).toMatchObject({
      ...{ id: stdout.trim(), text: "I live in Lima", key: "home", pinned: true, speaker: "Ann", session: "s" },
      ...{ at: "2025-04-02T05:00:00.000Z", expiresAt: "2999-01-01T05:00:00.000Z", metadata: { floor: 2 } },
    });
    expect([rome.pinned, oslo.pinned, typeof oslo.at]).toEqual([true, undefined, "string"]);
  });

  test.each([
    [[" "], /text is empty/],
    [["tea", "--expires", "2020-01-01"], /--expires has passed/],
    [["tea", "--speaker", " "], /--speaker must not be empty/],
  ])("refuses %j, and makes no database", async (args, message) => {
    const cwd = tempFolder();
    expect(await memlab(["remember", ...args], { cwd })).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(join(cwd, "memory.db"))).toBe(false);
  });

  test("makes a vector, as edit does, and keeps the text when it cannot", async () => {
    const { cwd, memory, stored } = await withMemories([]);
    const failed = await memlab(["remember", "I have a cat", "--model-folder", tempFolder()], { cwd });
    expect(failed).toMatchObject({ status: 1, stderr: expect.stringContaining("The text is stored") });
    await memlab(["edit", (await stored())[0].id, "--text", "I have a greyhound"], { cwd });
    expect((await memory.stats()).users).toMatchObject([{ memories: 1, unembedded: 0 }]);
  });
});

describe("edit", () => {
  test("changes and clears what it is told to, and nothing else", async () => {
    const note = {
      id: "n",
      text: "Tea",
      key: "drink",
      pinned: true,
      speaker: "Ann",
      expiresAt: "2999-01-01",
      metadata: { a: 1, b: 2 },
    };
    const { run, stored } = await withMemories([note]);
    const [{ storedAt }] = await stored();
    const { stdout } = await run("edit n --text Coffee --no-pin --clear expires --clear metadata.a --metadata c=3");
    expect(stdout).toMatch(/^n .* key drink\n {2}Ann: Coffee\n$/);
    expect(await stored()).toEqual([
      { id: "n", text: "Coffee", key: "drink", speaker: "Ann", metadata: { b: 2, c: 3 }, storedAt },
    ]);
    expect(JSON.parse((await run("edit n --clear metadata --clear key --json")).stdout)).toEqual({
      id: "n",
      text: "Coffee",
      speaker: "Ann",
      storedAt,
    });
  });

  test.each([
    ["edit m1", /Say what to change/],
    ["edit m9 --pin", /no memory with the id "m9"/],
    ["edit m1 --clear text", /Give key, pin, at/],
    ["edit m1 --key city --clear key", /not both/],
    ["edit m1 --expires 2020-01-01", /--expires has passed/],
  ])("%s changes nothing", async (line, message) => {
    const { run, stored } = await withMemories(LIFE);
    const before = await stored();
    expect(await run(line)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
    expect(await stored()).toEqual(before);
  });
});

describe("forget", () => {
  test("takes what meets every filter, and refuses a filter beside --all", async () => {
    const { run, ids } = await withMemories(LIFE);
    expect((await run("forget --all --from 2025-02-01")).stderr).toContain("exactly one of");
    expect((await run("forget --key home --from 2025-02-01")).stdout).toBe("Forgot 1 memory.\n");
    expect((await run("forget --metadata app=web")).stdout).toBe("Forgot 2 memories.\n");
    expect(await ids()).toEqual(["m 2"]);
  });

  test("--about shows what would go, and erases only with --yes", async () => {
    const { run, ids } = await withMemories(LIFE);
    const { stdout, stderr } = await run("forget --about Oslo");
    expect([stdout.match(/^\S+/gm), stderr]).toEqual([
      ["t1", "f1"],
      "Nothing is erased yet. Add --yes to erase 2 memories.\n",
    ]);
    expect((await run("forget --about xylophone --yes")).stdout).toBe("Forgot 0 memories.\n");
    expect(await ids()).toHaveLength(4);
    expect((await run("forget --about Oslo --yes")).stdout).toBe("Forgot 2 memories.\n");
    expect(await ids()).toEqual(["m1", "m 2"]);
  });
});

test("profile prints the library's, or says that there is no room", async () => {
  const { run, memory } = await withMemories([
    { text: "I work as a nurse.", speaker: "user" },
    { text: "No peanuts", pinned: true },
  ]);
  const { text } = await memory.profile({ user, budget: 100 });
  expect(text).toContain("nurse");
  expect((await run("profile --budget 100")).stdout).toBe(text);
  const { stdout, stderr } = await run("profile --budget 3 --json");
  expect([JSON.parse(stdout).kept, stderr]).toEqual([[], expect.stringMatching(/^No room/)]);
});

test("recall --also reads the users that it names, and says whose each hit is", async () => {
  const { run, memory } = await withMemories([{ id: "a", text: "My tea is green" }]);
  for (const user of ["team", "docs", "bob"]) await memory.add({ id: "a", text: `Tea of ${user}` }, { user });
  const { text, kept } = JSON.parse((await run("recall tea --also team --also docs --json")).stdout);
  expect(kept.map((hit) => hit.user).sort()).toEqual(["default", "docs", "team"]);
  expect(kept.reduce((sum, hit) => sum + hit.price, 0)).toBe(o200k(text));
  expect((await run("recall tea --also team --explain")).stdout).toMatch(/price +user +id[\s\S]* team +a +Tea of team/);
});
