import { isDeepStrictEqual } from "node:util";
import { listAll, type Memory, readLearningLedger, retryingConflicts, type Store } from "@agent-memlab/core";
import { type Checked, type Claim, checkClaims, type Turn } from "@agent-memlab/extract";

/** Makes the test of whether a memory is in this part of the store, and reads as it did. */
async function unchangedIn(
  store: Store,
  user: string,
  memories: readonly Memory[],
  learnt?: false,
): Promise<(memory: Memory) => boolean> {
  const stored = new Map(
    (await listAll(store, { user, ids: memories.map(({ id }) => id), learnt })).map((it) => [it.id, it]),
  );
  return (memory) => isDeepStrictEqual(stored.get(memory.id), memory);
}

/** Those that are still as they were, and that no other `learn` has read meanwhile. */
export async function stillUnread(store: Store, user: string, turns: readonly Turn[]): Promise<Turn[]> {
  const isUnread = await unchangedIn(
    store,
    user,
    turns.map(({ memory }) => memory),
    false,
  );
  const isThere = await unchangedIn(
    store,
    user,
    turns.flatMap(({ asked }) => asked?.memory ?? []),
  );
  return turns.filter(({ memory, asked }) => isUnread(memory) && (!asked || isThere(asked.memory)));
}

/**
 * Stores the facts and marks their turns as read, in one write. Much can happen while a model thinks, so the claims are
 * checked against the store as it is now, and the write fails, and is tried again, if that changes before it lands.
 */
export function commit(
  store: Store,
  user: string,
  turns: readonly Turn[],
  claims: readonly (Claim | undefined)[],
): Promise<Checked & { read: number }> {
  return retryingConflicts(async () => {
    const { withdrawn, next } = await readLearningLedger(store, user);
    const standing = await stillUnread(store, user, turns);
    if (standing.length === 0) return { facts: [], rejections: [], read: 0 };

    const isMoot = (claim: Claim | undefined): boolean => {
      const turn = claim && turns[claim.turn - 1];
      return turn !== undefined && !standing.includes(turn);
    };
    const keyed = await listAll(store, { user, keyed: true });
    const checked = checkClaims(
      claims.filter((claim) => !isMoot(claim)),
      turns,
      { keyed, withdrawn },
    );
    const expected = standing.flatMap(({ memory, asked }) => (asked ? [memory, asked.memory] : memory));
    const learnt = [...standing.map(({ memory }) => memory), ...checked.facts].map(({ id }) => id);
    await store.write(user, { put: checked.facts, expected, learnt, ledger: next() });
    return { ...checked, read: standing.length };
  });
}

/** For memories that no model need read. One that has changed meanwhile may need it now, and is left. */
export function markAsRead(store: Store, user: string, memories: readonly Memory[]): Promise<void> {
  return retryingConflicts(async () => {
    const expected = memories.filter(await unchangedIn(store, user, memories, false));
    if (expected.length > 0) await store.write(user, { put: [], expected, learnt: expected.map(({ id }) => id) });
  });
}
