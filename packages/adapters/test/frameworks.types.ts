// Never run. tsc checks that each adapter fits its framework with no cast.
import { Agent, type AgentInputItem, Runner, run, type Session } from "@openai/agents";
import type { Memlab } from "agent-memlab";
import { langchainMessages, openaiAgents, packHistory } from "agent-memlab/history";
import { memoryMiddleware } from "agent-memlab/langchain";
import { memorySession } from "agent-memlab/openai-agents";
import { type BaseMessage, createAgent, type Runtime } from "langchain";
import * as z from "zod";

const chat = { user: "ann", session: "s1", budget: 8000 };

export async function agents(memory: Memlab, history: Session, items: AgentInputItem[]): Promise<Session> {
  const session = memorySession({
    ...chat,
    memory,
    history,
    // @ts-expect-error: the SDK's type flows through, and has not decayed to any.
    onPrepare: ({ messages }) => messages[0]?.type === "function_call_output",
  });
  const agent = new Agent<{ locale: string }>({ name: "Helper" });
  const { messages } = await packHistory(items, { budget: 8000, format: openaiAgents });
  await run(agent, messages, { ...session.runOptions, context: { locale: "et" } });
  (await new Runner().run(agent, "Hi", { ...session.runOptions, stream: true })).toTextStream();
  return session;
}

export async function langchain(memory: Memlab, history: BaseMessage[]): Promise<void> {
  const { messages } = await packHistory(history, { budget: 8000, format: langchainMessages });
  await createAgent({ model: "any", middleware: [memoryMiddleware({ ...chat, memory })] }).invoke({ messages });

  const perUser = memoryMiddleware(({ context }: Runtime<{ user: string }>) => ({
    ...chat,
    memory,
    user: context.user,
  }));
  const agent = createAgent({ model: "any", contextSchema: z.object({ user: z.string() }), middleware: [perUser] });
  await agent.invoke({ messages }, { context: { user: "ann" } });
  // @ts-expect-error: the agent's own context is still checked.
  await agent.invoke({ messages }, { context: { user: 7 } });
}
