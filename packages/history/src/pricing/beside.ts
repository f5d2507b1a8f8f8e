import { MemlabError, messageOf } from "@agent-memlab/core";
import type { Raw } from "../formats/format.ts";
import type { HistorySettings } from "../options.ts";
import { splitTools } from "./deferred-tools.ts";

/** A Zod schema's own fields say nothing of what is sent, which is the JSON Schema that it converts to. */
function schemasAsSent(key: string, value: Raw | null | undefined): unknown {
  if (!value?.["~standard"]) return value;
  // The AI SDK checks a tool's output and context against these, and does not send them.
  if (key === "outputSchema" || key === "contextSchema") return undefined;
  // Zod 3 cannot convert. Its definition, with the fields that it hides, is longer than what is sent.
  const { _def: definition, shape, description } = value;
  return (
    value["~standard"].jsonSchema?.input({ target: "draft-07" }) ?? { ...(definition ?? value), shape, description }
  );
}

/** A LangChain tool's own JSON is only the name of its class. */
function asSent(this: Raw, key: string, written: Raw | null | undefined): unknown {
  const { lc_namespace, name, description, schema } = this[key] ?? {};
  if (!lc_namespace || !schema) return schemasAsSent(key, written);
  return { type: "function", function: { name, description, parameters: schema } };
}

export function besideText(value: unknown, field: string): string {
  try {
    return typeof value === "string" ? value : (JSON.stringify(value ?? undefined, asSent) ?? "");
  } catch (cause) {
    const problem = messageOf(cause).split("\n")[0];
    throw new MemlabError("INVALID_INPUT", `${field} must be text or JSON: ${problem}.`, { field, cause });
  }
}

/** The system prompt and the tools that the prompt opens with, as texts to count. */
export const besideTexts = ({ format, system, tools }: HistorySettings): string[] => [
  besideText(system, "options.system"),
  besideText(splitTools(tools, format).upFront, "options.tools"),
];
