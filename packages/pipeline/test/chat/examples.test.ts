import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { fromSource, root, tempFolder } from "../../../cli/test/memlab.ts";

const REPLIES = {
  "/v1/chat/completions": {
    choices: [{ index: 0, message: { role: "assistant", content: "Noted." }, finish_reason: "stop" }],
  },
  "/v1/messages": { role: "assistant", content: [{ type: "text", text: "Noted." }] },
};

test("the three examples talk to their providers, and each recalls what was said to the one before", async () => {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(await json(request));
    response.setHeader("content-type", "application/json").end(JSON.stringify(REPLIES[request.url]));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const url = `http://127.0.0.1:${server.address().port}`;
  const providers = {
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: "none",
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "none",
  };
  const options = { cwd: tempFolder(), env: { ...fromSource.env, ...providers } };
  async function talkTo(example, ...lines) {
    const args = fromSource.args.with(-1, join(root, "examples", example));
    const running = promisify(execFile)(process.execPath, args, options);
    running.child.stdin.end(`${lines.join("\n")}\n`);
    expect((await running).stdout).toBe("Noted.\n".repeat(lines.length));
    expect(JSON.stringify(requests.at(-1))).toMatch(/cache_control|prompt_cache_breakpoint/);
    return JSON.stringify(requests.at(-1).messages.at(-1));
  }

  await talkTo("openai.ts", "Hello.", "My dentist is Dr Okafor.");
  expect(await talkTo("anthropic.ts", "My locker code is 4417.", "Who is my dentist?")).toContain("Okafor");
  expect(await talkTo("ai-sdk.ts", "Hello again.", "What is my locker code?")).toContain("4417");
});
