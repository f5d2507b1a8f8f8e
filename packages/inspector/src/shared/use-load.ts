import { useLayoutEffect, useState } from "preact/hooks";

export type Loaded<Value> = { value?: Value; error?: Error; isLoading: boolean; reload(): void };

/** Loads whenever an input changes. The last value stays meanwhile, and a response to older inputs is ignored. */
export function useLoad<Value>(load: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [state, setState] = useState<Omit<Loaded<Value>, "reload">>({ isLoading: true });
  const [attempt, setAttempt] = useState(0);
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setState(({ value }) => ({ value, isLoading: true }));
    load(signal).then(
      (value) => signal.aborted || setState({ value, isLoading: false }),
      (error: Error) => signal.aborted || setState({ error, isLoading: false }),
    );
    return () => controller.abort();
  }, [...inputs, attempt]);
  return { ...state, reload: () => setAttempt((count) => count + 1) };
}
