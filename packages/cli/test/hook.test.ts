import { execFile } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { o200k } from "@agent-memlab/core";
import { localEmbedder } from "@agent-memlab/embed";
import Database from "better-sqlite3";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { transcriptOf } from "../../ingest/test/transcripts.ts";
import { openSqlite } from "../../store/test/support/helpers.ts";
import { fromSource, memlab, tempFolder } from "./memlab.ts";

// The hook itself never downloads the model.
beforeAll(async () => {
  const embedder = localEmbedder();
  await embedder.embed(["ready"], "query");
  await embedder.close();
});

/** Plays Claude Code's part: it writes the transcript, and runs the command with the input of each event. */
function claudeCode(flags: string[] = [], env = {}) {
  const home = tempFolder();
  const db = join(home, "memory.db");
  let chats = 0;
  function chatIn(project: string) {
    const [cwd, session_id] = [join(home, project), `0000000${++chats}-0000-4000-8000-000000000000`];
    mkdirSync(cwd, { recursive: true });
    const transcript_path = join(home, `${session_id}.jsonl`);
    const lines = transcriptOf(session_id, cwd, `2026-03-0${chats}`);
    const write = (text: string) => appendFileSync(transcript_path, text);
    async function fire(hook_event_name: string, fields = {}) {
      const input = JSON.stringify({
        session_id,
        transcript_path,
        cwd,
        permission_mode: "default",
        hook_event_name,
        ...fields,
      });
      const { status, stdout, stderr } = await memlab(["hook", "--db", db, ...flags], { cwd, env, input });
      expect(status, stderr).toBe(0);
      return stdout;
    }
    return {
      lines,
      write,
      fire,
      start: (source = "startup") => fire("SessionStart", { source }),
      ask: (prompt: string) => fire("UserPromptSubmit", { prompt }),
      async stop(written: string) {
        write(written);
        expect(await fire("Stop", { stop_hook_active: false })).toBe("");
      },
    };
  }
  return { home, db, chatIn };
}

const SECRET = "ghp_Zk3vQ9xLm27TbR8cYw4NpD6s";
const DECISION = "We decided to keep the job queue in Postgres, because Redis lost jobs on restart.";
const QUESTION = "What does the job queue run on, and why?";

test("a decision reaches a later chat of its project, and another project gets only the person's rule", async () => {
  const { home, db, chatIn } = claudeCode();

  const first = chatIn("orchard");
  expect(await first.start()).toBe("");
  await first.stop(
    first.lines.exchange("Always answer me in British English. Never use yarn in this repo.", "Right you are."),
  );
  const [prompt, reply] = [first.lines.prompt(DECISION), first.lines.reply("The queue now uses SKIP LOCKED.")];
  await first.stop(prompt + reply.slice(0, 150));
  expect(await first.ask(QUESTION)).toBe("");
  const chores = ["Tidy the imports", "Rename the logo file", "Bump the year", `Push with the token ${SECRET}`];
  await first.stop(reply.slice(150) + chores.map((chore) => first.lines.exchange(chore, "Finished.")).join(""));
  await first.stop(
    first.lines.exchange("Next is the invoice export", "The export writes CSV. Rounding is left to do."),
  );

  const second = chatIn("ferry");
  const toldSecond = (await second.start()) + (await second.ask(QUESTION));
  expect(toldSecond.match(/British English/g)).toHaveLength(1);
  expect(toldSecond).not.toMatch(/yarn|Postgres|SKIP LOCKED|invoice|Rounding/);
  await second.stop(second.lines.exchange("The job queue here runs on RabbitMQ.", "Noted."));

  const third = chatIn("orchard");
  const opening = await third.start();
  expect(opening).toMatch(
    /British English. Never use yarn[\s\S]*left off[\s\S]*invoice export\n.*Rounding is left to do/,
  );
  expect(opening).not.toContain("Postgres");
  const told = await third.ask(QUESTION);
  expect(told).toContain(DECISION);
  expect(told).toContain("SKIP LOCKED");
  expect(told).not.toMatch(/RabbitMQ|British/);
  expect(await third.ask(QUESTION)).not.toContain("Postgres");

  const { stdout } = await memlab(["stats", "--db", db, "--json"]);
  expect(JSON.parse(stdout).users).toMatchObject([{ memories: 16, sessions: 2, unembedded: 0 }]);
  for (const file of readdirSync(home).filter((name) => name.startsWith("memory.db"))) {
    expect(readFileSync(join(home, file), "latin1")).not.toContain(SECRET);
  }
}, 240_000);

test("after compaction, a chat is told again what it lost, and only once", async () => {
  const chat = claudeCode(["--keyword-only"]).chatIn("orchard");
  chat.write(
    chat.lines.exchange("From now on, always call me Ro.", "Sure.") + chat.lines.exchange(DECISION, "Agreed."),
  );
  for (let n = 0; n < 5; n++) chat.write(chat.lines.exchange(`Fix typo ${n}`, "Fixed."));
  await chat.fire("PreCompact", { trigger: "auto", custom_instructions: null });
  expect(await chat.start("resume")).toBe("");

  expect(await chat.start("compact")).toContain("call me Ro");
  chat.write(chat.lines.compaction("We talked."));
  const told = await chat.ask(QUESTION);
  expect(told).toContain(DECISION);
  expect(told).not.toContain("call me Ro");
});

test("it keeps to the budget and to what Claude Code passes on, and recalls notes in any project", async () => {
  const { home, db, chatIn } = claudeCode(["--keyword-only", "--budget", "9000"]);
  const notes = [...Array(300).keys()].map((n) => `The lighthouse keeper repainted staircase ${n} internationally.`);
  writeFileSync(join(home, "Lighthouse.md"), notes.join("\n\n"));
  await memlab(["import", join(home, "Lighthouse.md"), "--db", db, "--keyword-only"]);
  const prompt = "Which staircase did my lighthouse keeper repaint?";
  const long = await chatIn("ferry").ask(prompt);
  expect(long.length).toBeGreaterThan(6000);
  expect(long.length).toBeLessThanOrEqual(10_000);

  await memlab(["remember", `The deploy token is ${SECRET}`, "--db", db, "--keyword-only"]);
  expect(await chatIn("ferry").ask("What is my deploy token?")).toContain("The deploy token is [masked]");

  const input = JSON.stringify({ hook_event_name: "UserPromptSubmit", session_id: "other", cwd: home, prompt });
  const { stdout } = await memlab(["hook", "--db", db, "--keyword-only", "--budget", "80"], { input });
  expect(stdout).toContain("staircase");
  expect(o200k(stdout)).toBeLessThanOrEqual(80);
});

test("a task gets no note that has nothing to do with it", async () => {
  const { home, db, chatIn } = claudeCode();
  writeFileSync(join(home, "Health.md"), "I am allergic to shellfish.\n\nI go swimming on Tuesdays.");
  await memlab(["import", join(home, "Health.md"), "--db", db]);
  const chat = chatIn("ferry");
  expect(await chat.ask("Can you help me refactor my parser?")).toBe("");
  expect(await chat.ask("Why did we pick this library?")).toBe("");
  expect(await chat.ask("Is shellfish safe for the team lunch?")).toContain("allergic");
});

test("without the model it asks no hub for it, and goes by keyword", async () => {
  let requests = 0;
  const hub = createServer(() => requests++).listen(0, "127.0.0.1");
  await once(hub, "listening");
  onTestFinished(() => hub.close().closeAllConnections());
  const env = {
    HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`,
    MEMLAB_CACHE: tempFolder(),
    MEMLAB_MODEL_FOLDER: "",
  };
  for (const flags of [[], ["--model", "some/model"]]) {
    const { chatIn } = claudeCode(flags, env);
    const first = chatIn("orchard");
    await first.stop(first.lines.exchange(DECISION, "Agreed."));
    expect(await chatIn("orchard").ask(QUESTION)).toContain(DECISION);
  }
  expect(requests).toBe(0);
});

test("an embedder that never answers, and a store that another program has locked, hold no prompt back", async () => {
  const { home, db, chatIn } = claudeCode(["--keyword-only"]);
  const first = chatIn("orchard");
  await first.stop(first.lines.exchange(DECISION, "Agreed."));
  const config = join(home, "stuck.mjs");
  writeFileSync(
    config,
    'export const embedder = { id: "stuck", embed: () => new Promise((done) => setTimeout(done, 1e6)) };',
  );
  const input = (session_id) =>
    JSON.stringify({ hook_event_name: "UserPromptSubmit", session_id, cwd: join(home, "orchard"), prompt: QUESTION });
  const told = { status: 0, stdout: expect.stringContaining(DECISION) };
  expect(await memlab(["hook", "--db", db, "--config", config], { input: input("a") })).toMatchObject(told);

  const other = new Database(db).exec("BEGIN IMMEDIATE");
  onTestFinished(() => void other.close());
  expect(await memlab(["hook", "--db", db, "--keyword-only"], { input: input("b") })).toEqual({ ...told, stderr: "" });
});

test.each([
  ["no input", [], ""],
  ["a slip in its flags", ["--budget", "x"], ""],
  ["input of another shape", [], "[1]"],
  ["a file that is no store", ["--db", "notes.txt"], { hook_event_name: "UserPromptSubmit", prompt: "Hi" }],
  ["a transcript that is none", [], { hook_event_name: "Stop", transcript_path: "notes.txt" }],
])("with %s it says why on standard error, and its status is 0", async (_, flags, given) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "notes.txt"), "Some words");
  const input = typeof given === "string" ? given : JSON.stringify({ session_id: "s", cwd, ...given });
  const result = await memlab(["hook", "--keyword-only", ...flags], { cwd, input, env: { HOME: cwd } });
  expect(result).toEqual({ status: 0, stdout: "", stderr: expect.stringMatching(/^(warning|error): .+\n$/) });
});

test("the settings run it from any folder, with the flags that were given, and by default on a store at home", async () => {
  const [home, project] = [join(tempFolder(), "Ro's home"), tempFolder()];
  mkdirSync(home);
  const transcript_path = join(home, "chat.jsonl");
  writeFileSync(transcript_path, transcriptOf("s", project).exchange(DECISION, "Agreed."));
  for (const [flags, db] of [
    [["--db", "my memory.db"], "my memory.db"],
    [[], ".memlab/memory.db"],
  ]) {
    const { stdout } = await memlab(["hook", "--settings", "--keyword-only", ...flags], { cwd: home });
    const { hooks } = JSON.parse(stdout);
    expect(Object.keys(hooks)).toEqual(["SessionStart", "UserPromptSubmit", "Stop", "PreCompact", "SessionEnd"]);
    const shell = execFile("sh", ["-c", hooks.Stop[0].hooks[0].command], {
      cwd: project,
      env: { ...fromSource.env, HOME: home },
    });
    shell.stdin.end(JSON.stringify({ hook_event_name: "Stop", session_id: "s", cwd: project, transcript_path }));
    await once(shell, "exit");
    expect(existsSync(join(home, db))).toBe(true);
    expect((await (await openSqlite(join(home, db))).stats()).users).toMatchObject([{ memories: 2 }]);
  }
  expect(readdirSync(project)).toEqual([]);
});
