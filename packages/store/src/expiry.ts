import { MemlabError, type Store } from "@agent-memlab/core";

/** Erases what has expired, for every user, and gives the next moment at which something will. */
export type Sweep = () => Promise<number | undefined>;

/** How long a store in use goes without looking for what other processes have set to expire. */
const RECHECK_MS = 60_000;
/** Memories that expire in a steady stream share a sweep, since each sweep flushes to the disk. */
const LEAST_GAP_MS = 1000;
/** About 24 days. A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const LASTING_FAILURES = ["STORE_READ_ONLY", "STORE_TOO_NEW", "STORE_CLOSED"];

/** A read hides what has expired, so a sweep that fails costs nothing but time, and fails no call. */
function nextAfterFailure(error: unknown): number | undefined {
  return error instanceof MemlabError && LASTING_FAILURES.includes(error.code) ? undefined : Date.now() + RECHECK_MS;
}

/**
 * The store, erasing its memories as they expire. While none is going to, it sets no timer and leaves a server idle.
 * No answer depends on a sweep: the store itself takes an expired memory to be gone.
 */
export async function erasingExpired(store: Store, sweep: Sweep): Promise<Store> {
  let nextExpiry = Number.POSITIVE_INFINITY;
  let lastSweep = 0;
  let timer: NodeJS.Timeout | undefined;
  let sweeping = Promise.resolve();
  let closing: Promise<void> | undefined;

  function schedule(time = Number.POSITIVE_INFINITY): void {
    if (closing || time >= nextExpiry) return;
    nextExpiry = time;
    clearTimeout(timer);
    const delay = Math.max(time, lastSweep + LEAST_GAP_MS) - Date.now();
    timer = setTimeout(startSweep, Math.min(Math.max(0, delay), LONGEST_TIMER_MS)).unref();
  }

  function startSweep(): void {
    clearTimeout(timer);
    [nextExpiry, lastSweep] = [Number.POSITIVE_INFINITY, Date.now()];
    sweeping = sweeping.then(sweep).catch(nextAfterFailure).then(schedule);
  }

  /** The call does not wait for the sweep that it starts. */
  function rechecking<Args extends unknown[], Result>(call: (...args: Args) => Result): (...args: Args) => Result {
    return (...args) => {
      if (!closing && Date.now() >= lastSweep + RECHECK_MS) startSweep();
      return call(...args);
    };
  }

  async function close(): Promise<void> {
    clearTimeout(timer);
    if (Date.now() >= nextExpiry) startSweep();
    await sweeping;
    await store.close();
  }

  startSweep();
  await sweeping;
  const { forgetKeys, readMany } = store;
  return {
    ...store,
    write: rechecking(async (user, write) => {
      const written = await store.write(user, write);
      for (const { expiresAt } of write.put) if (expiresAt !== undefined) schedule(Date.parse(expiresAt));
      return written;
    }),
    forget: rechecking(store.forget),
    read: rechecking(store.read),
    list: rechecking(store.list),
    forgetKeys: forgetKeys && rechecking(forgetKeys),
    readMany: readMany && ((scopes, use) => rechecking(readMany)(scopes, use)),
    close: () => (closing ??= close()),
  };
}
