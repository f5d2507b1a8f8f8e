import { text } from "node:stream/consumers";
import { MemlabError, nameSchema, validate } from "@agent-memlab/core";
import * as z from "zod";

/** The part of `HookInput`, in @anthropic-ai/claude-agent-sdk, that memlab reads. */
const inputSchema = z.object({
  hook_event_name: z.string(),
  session_id: nameSchema,
  transcript_path: z.string().nullish(),
  cwd: z.string().default(process.cwd()),
  /** Only in delegated work. */
  agent_id: z.string().nullish(),
  prompt: z.string().default(""),
  source: z.string().nullish(),
});

export type HookInput = z.output<typeof inputSchema>;

export async function readInput(): Promise<HookInput> {
  const advice = "Claude Code runs this command, with JSON on standard input. memlab hook --settings shows how.";
  if (process.stdin.isTTY) throw new MemlabError("INVALID_INPUT", advice);
  let input: unknown;
  try {
    input = JSON.parse(await text(process.stdin));
  } catch (cause) {
    throw new MemlabError("INVALID_INPUT", `The input is not JSON. ${advice}`, { cause });
  }
  return validate(inputSchema, input, "input");
}
