import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@agent-memlab/core";
import { chatSoFar, promptAsStored } from "@agent-memlab/ingest/claude-code";
import type { Brief, Briefing } from "@agent-memlab/pipeline";
import type { OpenedMemory } from "../open.ts";
import { note, print } from "../terminal.ts";
import type { HookInput } from "./input.ts";

/** Claude Code passes on this much whole, and of more only a preview. */
const LONGEST_OUTPUT = 10_000;
const MODEL_TIMEOUT_MS = 4000;
const CLOSING_MS = 1000;

async function tooSlow(): Promise<never> {
  await sleep(MODEL_TIMEOUT_MS, undefined, { ref: false });
  throw new Error("The embedder is too slow.");
}

/** Prints what the chat should be told as it starts, or with a prompt. */
export async function brief(
  opened: OpenedMemory,
  input: HookInput,
  { user, budget }: { user: string; budget: number },
): Promise<void> {
  const isStart = input.hook_event_name === "SessionStart";
  const chat = {
    ...(await chatSoFar(input.transcript_path ?? undefined, input.cwd)),
    user,
    session: input.session_id,
    budget,
    longest: LONGEST_OUTPUT,
    isEmptied: isStart && (input.source === "compact" || input.source === "clear"),
  };
  const ask = (briefing: Briefing): Promise<Brief> =>
    isStart ? briefing.atStart(chat) : briefing.forPrompt(chat, promptAsStored(input.prompt));

  const { text, markAsShown } = await Promise.race([opened.briefing(opened.embedder).then(ask), tooSlow()]).catch(
    (error) => {
      if (!opened.embedder) throw error;
      note(`warning: ${messageOf(error)} Going by keyword.`);
      return opened.briefing(false).then(ask);
    },
  );
  if (text !== "") await print(text.trimEnd());
  // The prompt waits for this process, and this process must not wait for a lock or for an embedder that it gave up on.
  setTimeout(() => process.exit(0), CLOSING_MS).unref();
  await markAsShown();
}
