import { statSync } from "node:fs";
import { MemlabError } from "@agent-memlab/core";
import { isTranscript } from "@agent-memlab/ingest/claude-code";
import type { Memlab } from "@agent-memlab/pipeline";
import type { OpenedMemory } from "../open.ts";
import type { HookInput } from "./input.ts";

const EMBEDDING_MS = 5000;
/** After a reply, a longer queue of older memories is left for when nobody is about to type. */
const SHORT_QUEUE = 64;

/** Vectors are saved batch by batch, so whatever is left when the time is up waits for a later call. */
async function embedSome(memory: Memlab, user: string, most: number): Promise<void> {
  const enough = new AbortController();
  const timer = setTimeout(() => enough.abort(), EMBEDDING_MS);
  try {
    await memory.add([], { user, signal: enough.signal, onProgress: (_, total) => total > most && enough.abort() });
  } catch (error) {
    if (!enough.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Stores the turns that are new in the transcript, and then makes their vectors. */
export async function record({ memory, byKeyword }: OpenedMemory, input: HookInput, user: string): Promise<void> {
  const { transcript_path: transcript, hook_event_name: event } = input;
  // A chat in which nothing was said has none.
  if (!transcript || !statSync(transcript, { throwIfNoEntry: false })?.size) return;
  // Any other kind of file would be stored with no project, and unmasked.
  if (!(await isTranscript(transcript))) {
    throw new MemlabError("FORMAT_UNKNOWN", `${transcript} is not a transcript of Claude Code.`, { file: transcript });
  }
  const { users } = await byKeyword.import(transcript, { user, sync: true });
  await embedSome(memory, user, event === "Stop" ? (users[0]?.added ?? 0) + SHORT_QUEUE : Number.POSITIVE_INFINITY);
}
