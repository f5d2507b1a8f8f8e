import { type Memory, mergeWithdrawals, readLearningLedger, retryingConflicts, type Store } from "@agent-memlab/core";
import { withdrawalsOf } from "@agent-memlab/extract";

/** Keeps these facts from being learnt again from anything said so far. Call it before forgetting or correcting them. */
export async function withdraw(store: Store, user: string, facts: readonly Memory[]): Promise<void> {
  if (facts.length === 0) return;
  await retryingConflicts(async () => {
    const { withdrawn, next } = await readLearningLedger(store, user);
    await store.write(user, { put: [], ledger: next(mergeWithdrawals(withdrawn, withdrawalsOf(facts, Date.now()))) });
  });
}

/** Once everything is forgotten there is no turn left to learn them from. */
export const clearWithdrawals = (store: Store, user: string): Promise<void> =>
  retryingConflicts(async () => {
    const { withdrawn, next } = await readLearningLedger(store, user);
    if (Object.keys(withdrawn).length > 0) await store.write(user, { put: [], ledger: next({}) });
  });
