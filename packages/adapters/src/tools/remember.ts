import { MemlabError, momentIn, momentSchema, type NewMemory, TOOL_REPLIES, validate } from "@agent-memlab/core";
import * as z from "zod";
import { currentValues } from "./current.ts";
import { AS_ISO, isBlank, optional } from "./fields.ts";
import type { AgentTool, Binding } from "./tool.ts";

/** A memory that has expired already would be erased as soon as it was written. A model may well not know the date. */
export function checkExpiry(expiresAt: unknown, field: string, timeZone?: string): void {
  if (expiresAt === undefined || validate(momentSchema, momentIn(expiresAt, timeZone), field) > Date.now()) return;
  const message = `${field} has passed: it is now ${new Date().toISOString()}. Give a later time, or leave it out.`;
  throw new MemlabError("INVALID_INPUT", message, { field });
}

/** Stores one memory, dated now unless it has a time. A key keeps its pin unless `pinned` says otherwise. */
export async function remember(
  fields: NewMemory,
  { memory, user, timeZone }: Pick<Binding, "memory" | "user" | "timeZone">,
  signal?: AbortSignal,
): Promise<string> {
  const { key, at = new Date() } = fields;
  const pinned = fields.pinned ?? (key !== undefined && (await currentValues(memory, user, [key]))[0]?.pinned);
  // The text is stored before the embedder is called, so after its error a model would store it a second time.
  const [id] = await memory.add({ ...fields, at, pinned }, { user, timeZone, keywordFallback: true, signal });
  return id!;
}

const input = z.strictObject({
  text: z.string().describe("One fact or remark that makes sense on its own, with names in place of pronouns."),
  key: optional(
    z.string(),
    'Names a fact that can change, such as "employer". The latest memory with a key supersedes the others.',
  ),
  speaker: optional(z.string(), "Who said it."),
  at: optional(z.string(), `When it was said or became true. Now by default. ${AS_ISO}`),
  session: optional(z.string(), "Groups the memories of one conversation."),
  pinned: optional(
    z.boolean(),
    "True puts it in every recall, whatever the question. Use sparingly. False unpins a key. Left out, a key keeps its pin.",
    (value) => value !== false && isBlank(value),
  ),
  expiresAt: optional(z.string(), `When to erase it. Only for what will stop being true or wanted. ${AS_ISO}`),
});

export const rememberTool: AgentTool<typeof input> = {
  name: "remember",
  description: "Stores a fact for later conversations. To update a fact, remember its new value under the same key.",
  input,
  effect: "adds",
  async run(fields, binding, signal) {
    checkExpiry(fields.expiresAt, "expiresAt", binding.timeZone);
    return `${TOOL_REPLIES.remembered} ${await remember(fields, binding, signal)}.`;
  },
};
