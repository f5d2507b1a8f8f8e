import type { Store } from "@agent-memlab/core";
import { dayTime } from "./calls.ts";

let stopped: { time: number; realDate: DateConstructor } | undefined;

/** Stops `Date` at a moment, until it is set again or released. Timers run as usual. */
export function setClock(time: number): void {
  const realDate = stopped?.realDate ?? Date;
  stopped = { time, realDate };
  const now = (): number => stopped?.time ?? realDate.now();
  globalThis.Date = new Proxy(realDate, {
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
    get: (target, name) => (name === "now" ? now : Reflect.get(target, name)),
  });
}

export function releaseClock(): void {
  if (stopped) globalThis.Date = stopped.realDate;
  stopped = undefined;
}

/**
 * Opens a store with the clock at day 1, which will not sweep before it is closed, however the clock is set.
 * It takes its last sweep to have been on day 1000, so what a read hides, it hides with the rows still there.
 */
export async function openWithoutSweeps(open: () => Promise<Store>): Promise<Store> {
  setClock(dayTime(1000));
  const store = await open();
  setClock(dayTime(1));
  return store;
}
