import type { Store } from "@agent-memlab/core";
import { onTestFinished, vi } from "vitest";
import { dayTime } from "./helpers.ts";

/** Stops the clock at a moment, until it is set again or the test ends. Timers run as usual. */
export function setClock(time: number) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

/**
 * Opens a store with the clock at day 1, which will not sweep before it is closed, however the clock is set.
 * It takes its last sweep to have been on day 1000, so what a read hides, it hides with the rows still there.
 */
export async function openWithoutSweeps(open: () => Promise<Store>) {
  setClock(dayTime(1000));
  const store = await open();
  setClock(dayTime(1));
  return store;
}
