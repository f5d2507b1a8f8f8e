import { appendFileSync } from "node:fs";
import { expect, test } from "vitest";
import { projectAt } from "../src/claude-code/project.ts";
import { folderOf, person } from "./folders.ts";
import { imported, jsonLines } from "./harness.ts";
import { transcriptOf } from "./transcripts.ts";

const CHAT = "7b1c2d3e-0000-4000-8000-00000000000a";
const FILE = `${CHAT}.jsonl`;

function busyChat() {
  const t = transcriptOf(CHAT, "/srv/kiln");
  const start = [
    { type: "summary", summary: "NOISE", leafUuid: "x" },
    { type: "brand-new-kind", note: "NOISE" },
  ];
  let lines = jsonLines(start) + t.prompt("<command-name>/model</command-name>\n<command-args>NOISE</command-args>");
  lines += t.prompt("<local-command-stdout>NOISE</local-command-stdout>") + t.prompt("NOISE", { isMeta: true });
  lines += t.prompt([
    { type: "text", text: "<ide_opened_file>NOISE</ide_opened_file>" },
    { type: "text", text: "Why is the café's <b>kiln</b> slow?\n<system-reminder>NOISE</system-reminder>" },
  ]);
  lines += t.block({ type: "thinking", thinking: "NOISE" }, "m1") + t.reply("Looking.", "m1");
  lines += t.block({ type: "tool_use", input: "NOISE" }, "m1") + t.reply("In two places.", "m1");
  const parentUuid = t.last();
  lines += t.result("NOISE") + t.result("NOISE", { parentUuid });
  lines += t.line({ type: "attachment", attachment: { type: "queued_command", prompt: "Check the flue too" } });
  lines += t.prompt("NOISE", { isSidechain: true }) + t.reply("NOISE", "m2", { isApiErrorMessage: true });
  lines += t.prompt("[Request interrupted by user]") + t.prompt("NOISE", { origin: { kind: "task-notification" } });
  lines +=
    t.compaction("NOISE") +
    t.line({ type: "user", message: { content: "What is a <system-reminder> tag?" }, cwd: "/srv/kiln/src" });
  return lines + t.reply("Set OPENAI_API_KEY=sk-abcDEF1234567890abcdef12");
}

test("a transcript gives what the two said to each other, with credentials masked", async () => {
  const { memories, warnings } = await imported({ [FILE]: busyChat() });
  expect(memories.map(({ speaker, text }) => `${speaker}: ${text}`)).toEqual([
    "user: Why is the café's <b>kiln</b> slow?",
    "assistant: Looking.\n\nIn two places.",
    "user: Check the flue too",
    "user: What is a <system-reminder> tag?",
    "assistant: Set OPENAI_API_KEY=[masked]",
  ]);
  expect(memories.at(-1)).toMatchObject({
    session: CHAT,
    at: expect.stringMatching(/^2026-03-02/),
    metadata: { projectFolder: "/srv/kiln" },
  });
  expect(warnings).toEqual([]);
});

test.each([
  ["Windows line ends and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["blank lines and no last newline", (text) => `\n${text.replaceAll("\n", "\n\n").trimEnd()}`],
  ["an array", (text) => JSON.stringify(text.trim().split("\n").map(JSON.parse), null, 2)],
  ["a last line torn in a character", (text) => Buffer.from(`${text}{"type":"user","message":"é`).subarray(0, -1)],
])("so does one with %s", async (_, save) => {
  const [clean, saved] = [await imported({ [FILE]: busyChat() }), await imported({ [FILE]: save(busyChat()) })];
  expect([saved.memories, saved.warnings]).toEqual([clean.memories, []]);
});

test("a damaged line in the middle is a warning", async () => {
  const t = transcriptOf(CHAT, "/srv/kiln");
  const { texts, warnings } = await imported({ [FILE]: `${t.prompt("One")}{"torn\n${t.reply("Two")}` });
  expect([texts, warnings]).toEqual([["One", "Two"], [expect.stringMatching(/on line 2/)]]);
});

async function growing() {
  const [me, t] = [await person(), transcriptOf(CHAT, "/srv/kiln")];
  const folder = folderOf({ [FILE]: t.exchange("One", "Two") });
  await me.sync(folder.file(FILE));
  const append = (lines: string) => {
    appendFileSync(folder.file(FILE), lines);
    return me.sync(folder.file(FILE));
  };
  return { me, t, folder, append };
}

test("a sync reads on from the last turn, which may have grown, and waits for a half-written line", async () => {
  const { me, t, append } = await growing();
  await me.forget("One");
  const [prompt, opening, ending] = [t.prompt("Three"), t.reply("Four", "m"), t.reply("and five", "m")];
  await append(prompt + opening + ending.slice(0, 40));
  expect(await me.texts()).toEqual(["Four", "Three", "Two"]);
  expect((await append(ending.slice(40))).files).toMatchObject([{ memories: 1 }]);
  expect(await me.texts()).toEqual(["Four\n\nand five", "Three", "Two"]);
});

test("a rewind takes out the turns that it abandoned", async () => {
  const { me, t, append } = await growing();
  const parentUuid = t.last();
  await append(t.exchange("Use a cache", "Cached") + t.exchange("More", "Done"));
  await append(t.prompt("Use an index", { parentUuid }) + t.reply("Indexed"));
  expect(await me.texts()).toEqual(["Indexed", "One", "Two", "Use an index"]);
});

test("a chat that goes on in two terminals keeps both lines", async () => {
  const { me, t, append } = await growing();
  const fork = t.last();
  const [left, leftEnd] = [t.exchange("Left", "L"), t.last()];
  await append(left + t.prompt("Right", { parentUuid: fork }));
  await append(t.prompt("Left again", { parentUuid: leftEnd }));
  expect(await me.texts()).toEqual(["L", "Left", "Left again", "One", "Right", "Two"]);
});

test("a transcript that is cut short, emptied or deleted is not forgotten, and working files are not read", async () => {
  const { me, t, folder } = await growing();
  const delegated = transcriptOf("agent", "/srv/kiln").exchange("NOISE", "NOISE");
  folder.edit({ "agent-1.jsonl": delegated, [`${CHAT}/tool-results/1.txt`]: "NOISE", "memory/MEMORY.md": "NOISE" });
  for (const content of [t.prompt("Three"), ""]) {
    folder.edit({ [FILE]: content });
    await me.sync(folder.path);
  }
  folder.edit({ [FILE]: null, memory: null, [CHAT]: null });
  await me.sync(folder.path);
  expect(await me.texts()).toEqual(["One", "Three", "Two"]);
});

test("a fork of a chat neither doubles its turns nor brings back a forgotten one", async () => {
  const { me, folder } = await growing();
  await me.forget("One");
  const t = transcriptOf(CHAT, "/srv/kiln");
  folder.edit({
    "fork.jsonl": (t.exchange("One", "Two") + t.prompt("Three")).replaceAll(
      `"sessionId":"${CHAT}"`,
      '"sessionId":"fork"',
    ),
  });
  await me.sync(folder.file("fork.jsonl"));
  expect(await me.texts()).toEqual(["Three", "Two"]);
  expect((await me.all()).map(({ session }) => session)).toEqual([CHAT, "fork"]);
});

test("a turn keeps its id when its folder becomes part of a repository", async () => {
  const [me, code] = [await person(), folderOf({ "app/a.ts": "" })];
  const t = transcriptOf(CHAT, code.file("app"));
  const chats = folderOf({ [FILE]: t.exchange("One", "Two") });
  await me.sync(chats.path);
  code.edit({ ".git/HEAD": "" });
  appendFileSync(chats.file(FILE), t.prompt("Three"));
  await me.sync(chats.path);
  expect(await me.texts()).toEqual(["One", "Three", "Two"]);
});

test("a project is the repository around the folder, worktrees included", () => {
  const { path, file, edit } = folderOf({ "kiln/.git/HEAD": "", "kiln/src/a.ts": "", "plain/a.ts": "" });
  edit({ "kiln-fix/.git": `gitdir: ${path}/kiln/.git/worktrees/fix\n` });
  expect(["kiln/src/", "kiln-fix", "plain/"].map(file).map(projectAt)).toEqual(["kiln", "kiln", "plain"].map(file));
  expect(projectAt("C:\\code\\kiln")).toBe("C:\\code\\kiln");
});
