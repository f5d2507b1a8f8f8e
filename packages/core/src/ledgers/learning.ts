// Facts that were forgotten or corrected must not be learnt again, so a ledger keeps digests of them, and no words.
import { digest } from "../ids.ts";
import type { Store, Write } from "../store.ts";

/** By digest, when the fact was withdrawn, in milliseconds. */
export type Withdrawals = Record<string, number>;

/** No chat can have this name. */
const SESSION = "\0learn";

/** A session's digest is the start of its fingerprint. */
export const isLearningLedger = ({ fingerprint }: { fingerprint: string }): boolean =>
  fingerprint.startsWith(digest(SESSION));

export type LearningLedger = {
  withdrawn: Withdrawals;
  /** For a write that must fail if anything was learnt or withdrawn since this was read. */
  next(withdrawn?: Withdrawals): Write["ledger"];
};

export async function readLearningLedger(store: Store, user: string): Promise<LearningLedger> {
  const { version = 0, value = "{}" } = (await store.ledger(user, SESSION)) ?? {};
  const withdrawn: Withdrawals = JSON.parse(value);
  return {
    withdrawn,
    next: (all = withdrawn) => ({ session: SESSION, version: version + 1, value: JSON.stringify(all) }),
  };
}

export function mergeWithdrawals(known: Withdrawals, more: Withdrawals): Withdrawals {
  const later = Object.entries(more).filter(([mark, time]) => time > (known[mark] ?? Number.NEGATIVE_INFINITY));
  return { ...known, ...Object.fromEntries(later) };
}
