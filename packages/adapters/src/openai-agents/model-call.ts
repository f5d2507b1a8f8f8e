import { type CallModelInputFilterArgs, RunContext, type Tool } from "@openai/agents";
import type { ModelCall } from "../chat.ts";

/** Only what is sent: a tool also holds its code, and a computer tool its computer. */
function definitionOf(tool: Tool): object {
  const { type, name } = tool;
  if (tool.type !== "function") return { type, name, ...("providerData" in tool && tool.providerData) };
  const { description, parameters, strict, deferLoading } = tool;
  return { type, name, description, parameters, strict, deferLoading };
}

/** A filter is not shown the tools, so the agent is asked for them as the runner has just done. */
export async function modelCallOf({ modelData, agent, context }: CallModelInputFilterArgs): Promise<ModelCall> {
  const runContext = new RunContext(context);
  const tools = (await agent.getAllTools(runContext)).map(definitionOf);
  const handoffs = (await agent.getEnabledHandoffs(runContext)).map((handoff) => handoff.getHandoffAsFunctionTool());
  return {
    system: modelData.instructions,
    tools: [...tools, ...handoffs, ...(agent.outputType === "text" ? [] : [agent.outputType])],
    maxOutputTokens: agent.modelSettings.maxTokens,
  };
}
