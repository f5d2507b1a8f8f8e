export type Lazy<T> = {
  get(): Promise<T>;
  /** Aborts a load that is under way, and gives what had been loaded. The next `get` starts afresh. */
  take(): Promise<T | undefined>;
};

/** Loads on first use. After a failure the next use tries again, as the network may be back by then. */
export function lazy<T>(load: (signal: AbortSignal) => Promise<T>): Lazy<T> {
  let current: { value: Promise<T>; loading: AbortController } | undefined;
  return {
    get() {
      if (current) return current.value;
      const loading = new AbortController();
      const value = load(loading.signal);
      current = { value, loading };
      value.catch(() => {
        if (current?.value === value) current = undefined;
      });
      return value;
    },
    async take() {
      const taken = current;
      current = undefined;
      taken?.loading.abort();
      return taken?.value.catch(() => undefined);
    },
  };
}
