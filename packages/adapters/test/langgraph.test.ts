// The graph of docs/frameworks.md.
import "./offline.ts";
import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { tool } from "@langchain/core/tools";
import { Annotation, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { langchainMessages } from "agent-memlab/history";
import { expect, test } from "vitest";
import * as z from "zod";
import { words } from "../../history/test/dialects.ts";
import { faultsIn } from "../../history/test/validators.ts";
import { chat, filler, open } from "../../pipeline/test/chat/chat.ts";

test("a node that prepares and records keeps a tool loop in budget, and the block out of the checkpoints", async () => {
  const { memory, texts } = await open();
  const tools = [tool(() => words(100, "seen"), { name: "look", description: "Looks.", schema: z.object({}) })];
  const look = (id) => new AIMessage({ content: "", tool_calls: [{ id, name: "look", args: {} }] });
  const replies = [...[..."abcd"].map(look), new AIMessage("4417."), new AIMessage("Bye.")];
  const model = replies.reduce((built, reply) => built.respond(reply), fakeModel());
  const turns = [];

  const graph = new StateGraph(Annotation.Root({ ...MessagesAnnotation.spec, memlab: Annotation() }))
    .addNode("model", async ({ messages, memlab }, { configurable, signal }) => {
      const scope = { user: configurable.user, session: configurable.thread_id, format: langchainMessages, signal };
      await memory.record(messages, scope);
      const turn = await memory.prepare(messages, { ...scope, budget: 500, tools, state: memlab });
      turns.push(turn);
      const reply = await model.bindTools(tools).invoke(turn.messages);
      await memory.record([...messages, reply], scope);
      return { messages: [reply], memlab: turn.state };
    })
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition)
    .addEdge("tools", "model")
    .compile({ checkpointer: new MemorySaver() });

  const config = { configurable: { user: "ann", thread_id: "t" } };
  const said = ["My locker code is 4417.", "Noted.", ...filler(20), "What is my locker code?"];
  await graph.invoke({ messages: chat(...said) }, config);
  expect(model.calls).toHaveLength(5);
  for (const { messages } of model.calls) {
    expect(faultsIn("langchainMessages", messages)).toEqual([]);
    expect(messages.findLast(({ type }) => type === "human").text).toMatch(/locker code is 4417.*What is my/s);
  }

  const state = await graph.invoke({ messages: chat("Thanks") }, config);
  expect(await texts()).toEqual([...said, "4417.", "Thanks", "Bye."]);
  expect(JSON.stringify(state)).not.toContain("Recalled");
  // The state came back through the checkpointer, and still fits the history.
  expect(turns.filter(({ tokens, historyEdited }) => tokens > 500 || historyEdited)).toEqual([]);
});
