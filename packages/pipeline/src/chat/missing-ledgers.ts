import {
  digest,
  type LedgerTurn,
  listAll,
  type Memory,
  retryingConflicts,
  type Store,
  serialiseLedger,
} from "@agent-memlab/core";
import type { ChatId } from "./cache.ts";
import { idPrefix, markOf } from "./turns.ts";

/**
 * For a chat that was moved without its ledger. The memories cannot say what was forgotten or where the chat branched,
 * so a reply may not answer the turn before it, and is permanent.
 */
export async function turnsFromMemories(store: Store, { user, session }: ChatId): Promise<LedgerTurn[]> {
  const id = new RegExp(`^${idPrefix(session)}(\\d{1,9}(?:-([ua])[0-9a-f]{8})?)$`);
  const memories = await listAll(store, { user, sessions: [session] });
  return memories
    .flatMap(({ speaker = "user", text, ...memory }) => {
      const [, key, role = speaker === "assistant" ? "a" : "u"] = id.exec(memory.id) ?? [];
      const name = speaker === "user" || speaker === "assistant" ? undefined : digest(speaker);
      return key ? [{ key, mark: markOf(role, text), name }] : [];
    })
    .sort((a, b) => Number.parseInt(a.key, 10) - Number.parseInt(b.key, 10))
    .map((turn, i, turns) => ({ ...turn, parent: turns[i - 1]?.key, permanent: true }));
}

/** Call it before forgetting. A ledger that was rebuilt afterwards would lack those turns, and take them for new. */
export async function saveMissingLedgers(store: Store, user: string, going: readonly Memory[]): Promise<void> {
  const turns = going.filter(({ id }) => id.startsWith("turn-"));
  for (const session of new Set(turns.flatMap(({ session }) => session ?? []))) {
    await retryingConflicts(async () => {
      if (await store.ledger(user, session)) return;
      const rebuilt = await turnsFromMemories(store, { user, session });
      if (rebuilt.length === 0) return;
      const value = serialiseLedger({ pages: [], latest: rebuilt });
      await store.write(user, { put: [], ledger: { session, version: 1, value } });
    });
  }
}
