import { MemlabError, type Store } from "@agent-memlab/core";

/** Erases what has expired, for every user, and gives the next moment at which something will. */
export type Sweep = () => Promise<number | undefined>;

/** How long a store in use goes without looking for what other processes have set to expire. */
const RECHECK_MS = 60_000;

/** A read hides what has expired, so a sweep that fails costs nothing but time, and fails no call. */
function nextAfterFailure(error: unknown): number | undefined {
  const isHopeless = error instanceof MemlabError && ["STORE_READ_ONLY", "STORE_CLOSED"].includes(error.code);
  return isHopeless ? undefined : Date.now() + RECHECK_MS;
}

/** The store, erasing its memories as they expire. While none is going to, it sets no timer and leaves a server idle. */
export async function erasingExpired(store: Store, sweep: Sweep): Promise<Store> {
  let nextExpiry = Number.POSITIVE_INFINITY;
  let lastSweep = 0;
  let timer: NodeJS.Timeout | undefined;
  let sweeping = Promise.resolve();
  let closed = false;

  function expect(time = Number.POSITIVE_INFINITY): void {
    if (closed || time >= nextExpiry) return;
    nextExpiry = time;
    clearTimeout(timer);
    // A timer cannot be set for more than about 24 days.
    timer = setTimeout(sweepNow, Math.min(Math.max(0, time - Date.now()), 2 ** 31 - 1)).unref();
  }

  function sweepNow(): Promise<void> {
    clearTimeout(timer);
    [nextExpiry, lastSweep] = [Number.POSITIVE_INFINITY, Date.now()];
    sweeping = sweeping.then(sweep).catch(nextAfterFailure).then(expect);
    return sweeping;
  }

  const sweepIfDue = (): Promise<void> =>
    !closed && Date.now() >= Math.min(nextExpiry, lastSweep + RECHECK_MS) ? sweepNow() : Promise.resolve();

  await sweepNow();
  return {
    ...store,
    async write(user, write) {
      void sweepIfDue();
      const written = await store.write(user, write);
      for (const { expiresAt } of write.put) if (expiresAt !== undefined) expect(Date.parse(expiresAt));
      return written;
    },
    read(scope, use) {
      void sweepIfDue();
      return store.read(scope, use);
    },
    // These two see every row, expired or not.
    stats: (user) => sweepNow().then(() => store.stats(user)),
    unembedded: (user, limit) => sweepIfDue().then(() => store.unembedded(user, limit)),
    async close() {
      if (!closed) {
        closed = true;
        await sweepNow();
      }
      await store.close();
    },
  };
}
