import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call, dialect, human, reply, tools, words } from "../../history/test/dialects.ts";
import { memlab, root, tempFolder } from "./memlab.ts";

const sample = join(root, "examples/history.json");

test("pack shows what went and why", async () => {
  const { status, stdout } = await memlab(["pack", sample, "--budget", "80"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^3 +tool +dropped: no room +\[result\] 08:14/m);
  expect(stdout).toMatch(/^6 +assistant +changed: invalid as given/m);
  expect(stdout).toMatch(/Kept 4 of 8 messages \(openaiChat\): \d+ of 80 tokens\./);
});

test("pack reads a whole request from standard input, and counts its system prompt", async () => {
  const messages = dialect("anthropicMessages").write([
    human("Go"),
    tools([call("a", "ok")]),
    reply("Done"),
    human("Next"),
  ]);
  const input = JSON.stringify({ system: words(78), messages }, null, 2);
  const { stdout } = await memlab(["pack", "-", "--budget", "100", "--pin", "first_user,-1", "--json"], { input });
  expect(JSON.parse(stdout)).toMatchObject({
    messages: [messages[0], messages[4]],
    dropped: [1, 2, 3].map((index) => ({ index, reason: "no-room" })),
  });
});

test.each([
  ["openaiAgents", "openai-agents"],
  ["langchainMessages", "langchain"],
])("pack recognises %s, and takes it by name", async (name, flag) => {
  const input = JSON.stringify(dialect(name).write([human("Go"), tools([call("a", "ok")]), reply("Done")]));
  for (const flags of [[], ["--format", flag]]) {
    const { stdout } = await memlab(["pack", "-", "--budget", "100", ...flags], { input });
    expect(stdout).toContain(`Kept 4 of 4 messages (${name})`);
  }
});

test("pack explains a budget that is too small, and a file that is no history", async () => {
  const file = join(tempFolder(), "other.json");
  writeFileSync(file, '{"name": "not a chat"}');
  expect(await memlab(["pack", sample, "--budget", "5"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/need \d+/),
  });
  expect(await memlab(["pack", file, "--budget", "99"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no chat history"),
  });
});
