import { onTestFinished } from "vitest";
import * as clock from "../../src/contract/clock.ts";

// The contract's clock, released when the test ends.

export const setClock: typeof clock.setClock = (time) => {
  onTestFinished(clock.releaseClock);
  clock.setClock(time);
};

export const openWithoutSweeps: typeof clock.openWithoutSweeps = (open) =>
  clock.openWithoutSweeps(open).finally(() => onTestFinished(clock.releaseClock));
