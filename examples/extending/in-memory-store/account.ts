// One user's data, and the ways to change it.
import { createHash } from "node:crypto";
import {
  boundToSources,
  type Entry,
  indexTerms,
  inScope,
  isUnchanged,
  keepsFacts,
  type Ledger,
  MemlabError,
  type Memory,
  sourcesFirst,
  type Write,
  type Written,
} from "agent-memlab/store";

/** A row is replaced and never changed, so an array of rows is a snapshot. */
export type Row = Readonly<Entry & { terms: readonly string[]; learnt: boolean }>;

type Place = Pick<Entry, "session" | "position">;

export type Account = {
  /** By id, in the order of first writing. */
  rows: Map<string, Row>;
  lastRef: number;
  /** These two outlive `forget`, so they know a session only by its fingerprint. */
  lastPlaces: Map<string, Place>;
  ledgers: Map<string, Ledger>;
};

export const fingerprintOf = (session: string): string =>
  createHash("sha256").update(session).digest("hex").slice(0, 32);

/** A copy to change, or an empty account. What has expired is left behind. */
export const copyOf = (account?: Account): Account => ({
  rows: new Map(inScope([...(account?.rows.values() ?? [])], {}).map((row) => [row.memory.id, row])),
  lastRef: account?.lastRef ?? 0,
  lastPlaces: new Map(account?.lastPlaces),
  ledgers: new Map(account?.ledgers),
});

export const embedsAlike = (a: Memory, b: Memory): boolean => a.text === b.text && a.speaker === b.speaker;

const conflict = (what: string): MemlabError =>
  new MemlabError("WRITE_CONFLICT", `Another writer changed ${what} first, so nothing was stored. Try again.`);

export function advanceLedger({ ledgers }: Account, fingerprint: string, { version, value }: Ledger): void {
  if (version !== (ledgers.get(fingerprint)?.version ?? 0) + 1) throw conflict("this session");
  ledgers.set(fingerprint, { version, value });
}

function removeFactsOf({ rows }: Account, ids: readonly string[]): void {
  for (const { memory } of inScope([...rows.values()], { sources: ids })) rows.delete(memory.id);
}

/** Counts the memories, and the facts that go with them. */
export function remove(account: Account, ids: readonly string[]): number {
  const before = account.rows.size;
  for (const id of ids) account.rows.delete(id);
  removeFactsOf(account, ids);
  return before - account.rows.size;
}

function nextPlace({ lastPlaces }: Account, session: string | undefined): Place {
  if (session === undefined) return { session: 0, position: 0 };
  const last = lastPlaces.get(fingerprintOf(session)) ?? { session: lastPlaces.size + 1, position: -1 };
  const place = { session: last.session, position: last.position + 1 };
  lastPlaces.set(fingerprintOf(session), place);
  return place;
}

function put(account: Account, given: Memory): keyof Written {
  const bound = boundToSources(given, (id) => account.rows.get(id)?.memory);
  if (!bound) return "unsourced";
  // A copy, so that the caller cannot change what is stored.
  const memory: Memory = JSON.parse(JSON.stringify(bound));
  const old = account.rows.get(memory.id);
  if (old && isUnchanged(old.memory, memory)) return "unchanged";

  const factsStand = old !== undefined && keepsFacts(old.memory, memory);
  if (old && !factsStand) removeFactsOf(account, [memory.id]);
  const { session, position } = old && old.memory.session === memory.session ? old : nextPlace(account, memory.session);
  account.rows.set(memory.id, {
    ref: old?.ref ?? ++account.lastRef,
    memory,
    session,
    position,
    terms: indexTerms(memory.text),
    vectors: old && embedsAlike(old.memory, memory) ? old.vectors : [],
    learnt: factsStand && old.learnt,
  });
  return old ? "replaced" : "added";
}

export function applyWrite(account: Account, write: Write): Written {
  if (write.ledger) advanceLedger(account, fingerprintOf(write.ledger.session), write.ledger);
  for (const memory of write.expected ?? []) {
    const row = account.rows.get(memory.id);
    if (!row || !isUnchanged(row.memory, memory)) throw conflict("that memory");
  }
  remove(account, write.remove ?? []);

  const written: Written = { added: 0, replaced: 0, unchanged: 0 };
  const now = new Date().toISOString();
  for (const draft of sourcesFirst(write.put)) {
    const outcome = put(account, { ...draft, storedAt: draft.storedAt ?? now });
    written[outcome] = (written[outcome] ?? 0) + 1;
  }
  for (const id of write.learnt ?? []) {
    const row = account.rows.get(id);
    if (row) account.rows.set(id, { ...row, learnt: true });
  }
  return written;
}
