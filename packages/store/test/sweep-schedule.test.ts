import { MemlabError, type Store } from "@agent-memlab/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { erasingExpired, type Sweep } from "../src/expiry.ts";
import { day, dayTime, put, range } from "./support/helpers.ts";

const u = { user: "u" };
const MINUTE = 60_000;
const expiring = (time: number) => ({ id: "a", text: "x", expiresAt: new Date(time).toISOString() });

beforeEach(() => void vi.useFakeTimers({ now: dayTime(1) }));
afterEach(() => void vi.useRealTimers());

/** A store that does nothing. The sweep made at opening is not counted. */
async function scheduled(first?: number) {
  const sweep = vi.fn<Sweep>(async () => undefined).mockResolvedValueOnce(first);
  const calls = ["write", "forget", "forgetKeys", "read", "readMany", "list", "close"];
  const inner = Object.fromEntries(calls.map((name) => [name, vi.fn(async () => {})]));
  const store = await erasingExpired(inner as unknown as Store, sweep);
  sweep.mockClear();
  return { store, inner, sweep };
}

test("while nothing is going to expire, there is no timer, and closing does not sweep", async () => {
  const { store, sweep } = await scheduled();
  await put(store, "u", { id: "a", text: "x" });
  expect(vi.getTimerCount()).toBe(0);
  await store.close();
  expect(sweep).not.toHaveBeenCalled();
});

test("it sweeps at the earliest moment that a write or a sweep has named", async () => {
  const { store, sweep } = await scheduled(dayTime(4));
  const times: string[] = [];
  sweep.mockImplementation(async () => (times.push(new Date().toISOString()) === 1 ? dayTime(3) : undefined));
  await put(store, "u", expiring(dayTime(3)), expiring(dayTime(2)), expiring(dayTime(5)));
  await vi.runAllTimersAsync();
  expect(times).toEqual([day(2), day(3)]);
});

test("a moment too far off for one timer takes a few", async () => {
  const { sweep } = await scheduled(dayTime(60));
  sweep.mockImplementation(async () => (Date.now() < dayTime(60) ? dayTime(60) : undefined));
  await vi.runAllTimersAsync();
  expect([sweep.mock.calls.length, Date.now()]).toEqual([3, dayTime(60)]);
});

test("a steady stream of expiries takes one sweep a second", async () => {
  const { store, sweep } = await scheduled();
  for (const _ of range(300)) {
    await put(store, "u", expiring(Date.now()));
    await vi.advanceTimersByTimeAsync(10);
  }
  expect(sweep).toHaveBeenCalledTimes(3);
});

test.each<[string, (store: Store) => Promise<unknown>]>([
  ["write", (store) => put(store, "u")],
  ["forget", (store) => store.forget("u", {})],
  ["forgetKeys", (store) => store.forgetKeys("u", [])],
  ["read", (store) => store.read(u, async () => {})],
  ["readMany", (store) => store.readMany([u], async () => {})],
  ["list", (store) => store.list(u, { limit: 1 })],
])("%s starts a sweep once a minute, for what other processes wrote, and does not wait for it", async (_, call) => {
  const { store, sweep } = await scheduled();
  sweep.mockReturnValue(new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(MINUTE - 1);
  await call(store);
  expect(sweep).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  await call(store);
  expect(sweep).toHaveBeenCalledOnce();
});

test.each([
  ["STORE_UNAVAILABLE", 2],
  ["STORE_READ_ONLY", 1],
  ["STORE_TOO_NEW", 1],
] as const)("after a sweep fails with %s, there are %i in all", async (code, sweeps) => {
  const { sweep } = await scheduled(dayTime(2));
  sweep.mockRejectedValueOnce(new MemlabError(code, "No."));
  await vi.runAllTimersAsync();
  expect(sweep).toHaveBeenCalledTimes(sweeps);
});

test("every close waits for the sweep that is under way, and no other follows", async () => {
  const { store, inner, sweep } = await scheduled(dayTime(2));
  let finish = (_next: number) => {};
  sweep.mockReturnValue(
    new Promise((resolve) => {
      finish = resolve;
    }),
  );
  await vi.runAllTimersAsync();
  const closes = [store.close(), store.close()];
  await vi.advanceTimersByTimeAsync(MINUTE);
  await store.list(u, { limit: 1 });
  expect(inner.close).not.toHaveBeenCalled();
  finish(dayTime(3));
  await Promise.all(closes);
  expect([inner.close.mock.calls.length, sweep.mock.calls.length, vi.getTimerCount()]).toEqual([1, 1, 0]);
});
