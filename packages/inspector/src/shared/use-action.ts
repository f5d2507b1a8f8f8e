import { useState } from "preact/hooks";

type Action = { isBusy: boolean; error?: Error; run(act: () => Promise<void>): Promise<void> };

/** Runs one change at a time, and keeps its error. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false });
  async function run(act: () => Promise<void>): Promise<void> {
    if (state.isBusy) return;
    setState({ isBusy: true });
    await act().then(
      () => setState({ isBusy: false }),
      (error: Error) => setState({ isBusy: false, error }),
    );
  }
  return { ...state, run };
}
