import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { memlab, tempFolder } from "./memlab.ts";

// Each format has its own tests in packages/ingest. These are about the command around them.

function folderWith(files: Record<string, string>) {
  const cwd = tempFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return cwd;
}

const CSV = "Speaker;Date;Text;Mood\nAnn;01/02/2024;My cat is called Brisket;glad\nBob;02/02/2024;;\n";

test("reports what it stored, and its export comes back the same through a pipe", async () => {
  const cwd = folderWith({ "pets.csv": CSV });
  const first = await memlab(["import", "pets.csv", "--user", "ann", "--date-order", "day-first", "--keyword-only"], {
    cwd,
    env: { TZ: "Pacific/Kiritimati" },
  });
  expect(first).toMatchObject({
    status: 0,
    stdout: "pets.csv (CSV): 1 memory\n  skipped 1 × row with no text\nUser ann: 1 added, 0 replaced, 0 unchanged\n",
    stderr: expect.stringContaining('warning: pets.csv: "Mood"'),
  });

  const { stdout: exported } = await memlab(["export", "--user", "ann"], { cwd });
  expect(JSON.parse(exported)).toMatchObject({ text: "My cat is called Brisket", at: "2024-02-01T00:00:00.000Z" });

  const TMPDIR = tempFolder();
  const piped = await memlab(["import", "-", "--user", "ann", "--keyword-only", "--json"], {
    cwd,
    env: { TMPDIR },
    input: exported,
  });
  expect(JSON.parse(piped.stdout).users).toEqual([{ user: "ann", added: 0, replaced: 0, unchanged: 1 }]);
  expect(readdirSync(TMPDIR).filter((name) => name.startsWith("memlab-import"))).toEqual([]);
});

test("a fault in the last file is one line, and not even a database is made", async () => {
  const cwd = folderWith({ "good.md": "A note", "bad.jsonl": '{"text": "Fine"}\n{"text": 5}\n' });
  expect(await memlab(["import", "good.md", "bad.jsonl"], { cwd })).toEqual({
    status: 1,
    stdout: "",
    stderr: "error: bad.jsonl, line 2: memory.text must be a string.\n",
  });
  expect(existsSync(join(cwd, "memory.db"))).toBe(false);
});

test("an empty file still makes the database", async () => {
  const cwd = folderWith({ "none.jsonl": "" });
  await memlab(["import", "none.jsonl", "--keyword-only"], { cwd });
  expect(existsSync(join(cwd, "memory.db"))).toBe(true);
});

test("text outlives a failure to embed, and the next import finishes the vectors", async () => {
  const cwd = folderWith({ "notes.txt": "My cat is called Brisket\nI play the cello" });
  const failed = await memlab(["import", "notes.txt", "--model-folder", tempFolder()], { cwd });
  expect(failed).toMatchObject({ status: 1, stderr: expect.stringContaining("The text is stored") });

  const again = await memlab(["import", "notes.txt"], { cwd });
  expect(again).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("0 added, 0 replaced, 2 unchanged"),
    stderr: expect.stringMatching(/Embedding .* 2\/2/),
  });
  const { stdout } = await memlab(["stats", "--json"], { cwd });
  expect(JSON.parse(stdout).users).toMatchObject([{ memories: 2, unembedded: 0 }]);
});

test("a folder is synced, a dry run shows the changes first, and a file that yields nothing fails", async () => {
  const cwd = tempFolder();
  const run = (...args: string[]) => memlab(["import", ...args, "--keyword-only"], { cwd });
  mkdirSync(join(cwd, "vault"));
  writeFileSync(join(cwd, "vault/Car.md"), "Red");
  expect((await run("vault", "--sync", "--dry-run")).stdout).toContain("+ [Car] Car: Red\n");
  expect(existsSync(join(cwd, "memory.db"))).toBe(false);

  await run("vault", "--sync");
  writeFileSync(join(cwd, "vault/Car.md"), "Green");
  expect((await run("vault", "--sync", "--dry-run")).stdout).toMatch(
    /^- \[Car\] Car: Red\n\+ \[Car\] Car: Green\n.*\n.*dry run/m,
  );
  expect((await run("vault", "--sync")).stdout).toContain("1 added, 0 replaced, 1 removed, 0 unchanged");

  writeFileSync(join(cwd, "chats.json"), '[{"uuid":"c","chat_messages":[]}]');
  expect(await run("chats.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("nothing to store") });
});
