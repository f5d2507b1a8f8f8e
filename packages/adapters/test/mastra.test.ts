import "./offline.ts";
import { memoryMiddleware } from "agent-memlab/ai-sdk";
import { simulateReadableStream, wrapLanguageModel } from "ai";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { words } from "../../history/test/dialects.ts";
import { faultsIn } from "../../history/test/validators.ts";
import { chat, filler, open } from "../../pipeline/test/chat/chat.ts";
import { MockModel } from "./ai-sdk.ts";

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const say = (text) => ({ type: "text", text });
const look = (toolCallId) => ({ type: "tool-call", toolCallId, toolName: "look", input: "{}" });
const chunksOf = (part) =>
  part.type === "text"
    ? [
        { type: "text-start", id: "t" },
        { type: "text-delta", id: "t", delta: part.text },
        { type: "text-end", id: "t" },
      ]
    : [part];

/** An agent that takes its user and session from each request, as docs/frameworks.md shows. */
async function scripted(memory, replies) {
  const { Agent } = await import("@mastra/core/agent");
  const { RequestContext } = await import("@mastra/core/request-context");
  const { createTool } = await import("@mastra/core/tools");
  const [prompts, sizes] = [[], []];
  function next({ prompt }) {
    const part = replies[prompts.push(prompt) - 1];
    return { content: [part], finishReason: { unified: part.type === "text" ? "stop" : "tool-calls" }, usage };
  }
  const mock = new MockModel({
    doGenerate: async (call) => ({ ...next(call), warnings: [] }),
    async doStream(call) {
      const { content, finishReason } = next(call);
      const chunks = [...content.flatMap(chunksOf), { type: "finish", finishReason, usage }];
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  });
  const execute = async () => words(100, "seen");
  const agent = new Agent({
    id: "helper",
    name: "Helper",
    instructions: "Be brief.",
    tools: { look: createTool({ id: "look", description: "Looks.", inputSchema: z.object({}), execute }) },
    model({ requestContext }) {
      const [user, session] = [requestContext.get("user"), requestContext.get("session")];
      const onPrepare = ({ tokens }) => sizes.push(tokens);
      return wrapLanguageModel({
        model: mock,
        middleware: memoryMiddleware({ memory, user, session, budget: 500, onPrepare }),
      });
    },
  });
  const as = (user, session) => ({ requestContext: new RequestContext(Object.entries({ user, session })) });
  return { agent, as, prompts, sizes };
}

// scripts/test-ai-7.ts runs it on a newer Node.
describe.runIf(Number.parseInt(process.versions.node, 10) >= 22).each(["generate", "stream"])("%s", (method) => {
  test("a tool loop has the block at every step, within the budget, and is recorded once", async () => {
    const { memory, texts } = await open();
    const { agent, as, prompts, sizes } = await scripted(memory, [...[..."abcd"].map(look), say("4417.")]);
    const said = ["My locker code is 4417.", "Noted.", ...filler(20), "What is my locker code?"];
    const result = await agent[method](chat(...said), { ...as("ann", "s1"), maxSteps: 5 });
    expect(await result.text).toBe("4417.");
    expect(await texts()).toEqual([...said, "4417."]);
    expect([sizes.length, Math.max(...sizes) <= 500]).toEqual([5, true]);
    for (const prompt of prompts) {
      expect(faultsIn("aiSdkMessages", prompt)).toEqual([]);
      expect(prompt.findLast(({ role }) => role === "user").content[0].text).toContain("locker code is 4417");
    }
    const { messages } = method === "stream" ? await result.getFullOutput() : result;
    expect(JSON.stringify(messages)).toContain("What is my locker code?");
    expect(JSON.stringify(messages)).not.toContain("Recalled");
  });

  test("a later session recalls an earlier one, and another user does not", async () => {
    const { memory } = await open();
    const { agent, as, prompts } = await scripted(memory, ["Noted.", "Hm.", "Hm."].map(say));
    await (await agent[method]("My dentist is Dr Okafor.", as("ann", "s1"))).text;
    for (const user of ["ann", "ben"]) {
      await (await agent[method]("Who is my dentist?", as(user, "s2"))).text;
      expect(JSON.stringify(prompts.at(-1)).includes("Okafor")).toBe(user === "ann");
    }
  });
});
