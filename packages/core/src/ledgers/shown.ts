// What a chat in another program has been shown, so that it is not shown it twice. No export carries it.
import type { Store, Write } from "../store.ts";

export type Shown = {
  /** Digests of sentences. */
  sentences: string[];
  /** The other program's own marks: of where in its transcript the chat began afresh, and of its last compaction. */
  since: number;
  compaction?: string;
};

export const isShownLedger = ({ value }: { value: string }): boolean => value.startsWith('{"shown":');

export async function readShownLedger(
  store: Store,
  user: string,
  chat: string,
): Promise<{ shown: Shown; next(shown: Shown): Write["ledger"] }> {
  // No chat can have this name.
  const session = `\0shown ${chat}`;
  const { version = 0, value } = (await store.ledger(user, session)) ?? {};
  return {
    shown: value ? JSON.parse(value).shown : { sentences: [], since: 0 },
    next: (shown) => ({ session, version: version + 1, value: JSON.stringify({ shown }) }),
  };
}
