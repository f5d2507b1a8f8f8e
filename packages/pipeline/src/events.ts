import { type ErrorCode, MemlabError } from "@agent-memlab/core";

/** One finished call. It holds numbers and fixed names only: no text, id or user. */
export type MemoryEvent = {
  /** The method, such as `recall`. */
  name: string;
  ms: number;
  /** Where the time went, in milliseconds by step. */
  steps: Record<string, number>;
  counts: Record<string, number>;
  /** There if the call failed. `OTHER` is an error that is not memlab's, such as an abort. */
  error?: ErrorCode | "OTHER";
};

export type OnEvent = (event: MemoryEvent) => void;

export type Trace = {
  /** Gives this step the time since the last one ended. */
  endStep(name: string): void;
  count(counts: Record<string, number>): void;
};

export const NO_TRACE: Trace = { endStep() {}, count() {} };

/** Runs a call, and tells the listener how it went. A listener's own failure must not fail the call. */
export async function traced<T>(
  name: string,
  onEvent: OnEvent | undefined,
  call: (trace: Trace) => Promise<T>,
): Promise<T> {
  if (!onEvent) return call(NO_TRACE);
  const event: MemoryEvent = { name, ms: 0, steps: {}, counts: {} };
  const start = performance.now();
  let stepStart = start;
  try {
    return await call({
      endStep(step) {
        const now = performance.now();
        event.steps[step] = (event.steps[step] ?? 0) + now - stepStart;
        stepStart = now;
      },
      count: (counts) => void Object.assign(event.counts, counts),
    });
  } catch (error) {
    event.error = error instanceof MemlabError ? error.code : "OTHER";
    throw error;
  } finally {
    event.ms = performance.now() - start;
    new Promise((resolve) => resolve(onEvent(event))).catch(() => {});
  }
}
