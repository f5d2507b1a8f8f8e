import { once } from "node:events";
import { MemlabError, messageOf } from "@agent-memlab/core";
import type { Extract } from "@agent-memlab/extract";
import { statusOf } from "../http-status.ts";

export const extractFailure = (problem: string, cause?: unknown): MemlabError =>
  new MemlabError("EXTRACT_FAILED", `${problem} Nothing is lost: the next learn carries on from here.`, { cause });

/** What a provider answers to a prompt that is too long, or that its filter refuses. Fewer turns may get through. */
const REFUSES_PROMPT = [400, 413, 422];

/** Either the reply, or the provider's reason for refusing this prompt. */
export type Answer = { reply?: unknown; refusal?: unknown };

/** Gives up at the timeout or the signal, even if `extract` pays no heed to either. */
export async function ask(extract: Extract, prompt: string, timeoutMs: number, stop: AbortSignal): Promise<Answer> {
  stop.throwIfAborted();
  const timeout = new AbortController();
  const timer = setTimeout(
    () => timeout.abort(extractFailure(`extract gave no reply within ${timeoutMs} ms.`)),
    timeoutMs,
  );
  const signal = AbortSignal.any([stop, timeout.signal]);
  const settled = new AbortController();
  const aborted = once(signal, "abort", { signal: settled.signal }).catch(() => {});
  try {
    const reply = await Promise.race([extract(prompt, { signal }), aborted]);
    signal.throwIfAborted();
    return { reply };
  } catch (error) {
    signal.throwIfAborted();
    if (REFUSES_PROMPT.includes(statusOf(error))) return { refusal: error };
    throw extractFailure(`extract failed: ${messageOf(error).replace(/\.?\s*$/, ".")}`, error);
  } finally {
    clearTimeout(timer);
    settled.abort();
  }
}
