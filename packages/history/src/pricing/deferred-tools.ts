// A deferred tool is sent with the request, but the model reads it only from the message that loads it.
import { fieldsIn, isObject } from "../formats/content.ts";
import type { Format, Raw } from "../formats/format.ts";

/** Definitions by the names that load them: their own, and their MCP server's. */
export type Deferred = Map<string, Raw[]>;

function isDeferred(tool: Raw): boolean {
  // An MCP server's entry is all that the model knows of it until then.
  if (tool.type === "mcp") return false;
  const inAiSdk = [tool, ...Object.values<Raw | undefined>(tool.providerOptions ?? {})];
  return tool.defer_loading === true || inAiSdk.some((options) => options?.deferLoading === true);
}

/** Anthropic's MCP toolsets hold the setting on behalf of their members. */
const isDeferredIn = (group: Raw, member: Raw): boolean =>
  group.configs?.[member.name]?.defer_loading ?? group.default_config?.defer_loading ?? isDeferred(member);

/** Takes the deferred tools out of a list, or out of the AI SDK's object of tools by name. */
export function splitTools(tools: unknown, format: Format): { upFront: unknown; deferred: Deferred } {
  const deferred: Deferred = new Map();
  function defer(tool: Raw, ...names: unknown[]): [] {
    for (const name of names) {
      if (typeof name === "string" && !deferred.get(name)?.push(tool)) deferred.set(name, [tool]);
    }
    return [];
  }
  /** What is left of a tool, or of a namespace or toolset. */
  function upFront(tool: unknown, key?: string): unknown[] {
    if (!isObject(tool)) return [tool];
    if (isDeferred(tool)) return key ? defer({ name: key, ...tool }, key) : defer(tool, tool.name);
    if (!Array.isArray(tool.tools)) return [tool];
    const members = tool.tools.flatMap((member) =>
      isObject(member) && isDeferredIn(tool, member) ? defer(member, member.name, tool.mcp_server_name) : [member],
    );
    return [{ ...tool, tools: members }];
  }

  if (!format.defersTools) return { upFront: tools, deferred };
  if (Array.isArray(tools)) return { upFront: tools.flatMap((tool) => upFront(tool)), deferred };
  if (!isObject(tools)) return { upFront: tools, deferred };
  const kept = Object.entries(tools).flatMap(([key, tool]) => upFront(tool, key).map((left) => [key, left]));
  return { upFront: Object.fromEntries(kept), deferred };
}

const REFERENCE = /^((mcp_)?tool(set)?[_-]reference|tool_addition)$/;

function namesIn(key: string, value: unknown, holder: Raw): unknown[] {
  if (key === "type" && typeof value === "string" && REFERENCE.test(value)) {
    return [holder.tool_name ?? holder.toolName ?? holder.functionName ?? holder.name ?? holder.server_name];
  }
  // The AI SDK's own search lists names. OpenAI's lists whole definitions, each with a type, and those are counted as JSON.
  return key === "tools" && Array.isArray(value) ? value.filter((tool) => !tool?.type).map((tool) => tool?.name) : [];
}

/** The definitions that the provider puts in place of a message's references. */
export function loadedBy(message: Raw, deferred: Deferred): Raw[] {
  if (deferred.size === 0) return [];
  const names = [...fieldsIn(message)].flatMap((field) => namesIn(...field));
  return names.flatMap((name) => deferred.get(name as string) ?? []);
}
