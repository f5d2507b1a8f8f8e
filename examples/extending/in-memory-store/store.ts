// A whole store in plain maps: openMemory({ store: inMemoryStore() }).
// No method waits while it changes data, so each is a transaction without any lock.
import {
  ANALYSER_ID,
  type Conditions,
  inScope,
  MemlabError,
  type Memory,
  type Scope,
  type Store,
} from "agent-memlab/store";
import {
  type Account,
  advanceLedger,
  applyWrite,
  copyOf,
  embedsAlike,
  fingerprintOf,
  type Row,
  remove,
} from "./account.ts";
import { checkDimensions, corpusOf, countSessions, mismatch } from "./corpus.ts";

export type Database = { accounts: Map<string, Account>; embedder?: string; reindexing?: boolean };

export const emptyDatabase = (): Database => ({ accounts: new Map() });

const memoriesOf = (rows: readonly Row[]): Memory[] => rows.map(({ memory }) => structuredClone(memory));

const invalid = (field: string, problem: string): MemlabError =>
  new MemlabError("INVALID_INPUT", `${field} ${problem}.`, { field });

/** Several stores may share one database. */
export function inMemoryStore(database: Database = emptyDatabase()): Store {
  let isClosed = false;

  function accounts(): Database["accounts"] {
    if (isClosed) throw new MemlabError("STORE_CLOSED", "The store has been closed. Open it again to use it.");
    return database.accounts;
  }

  const rowsIn = (scope: Scope): Row[] => inScope([...(accounts().get(scope.user)?.rows.values() ?? [])], scope);

  /** Works on a copy, and keeps it unless `work` throws. */
  function change<T>(user: string, work: (account: Account) => T): T {
    const account = copyOf(accounts().get(user));
    const result = work(account);
    accounts().set(user, account);
    return result;
  }

  function eraseExpired(): void {
    for (const user of accounts().keys()) change(user, () => {});
  }

  function forget(user: string, conditions: Conditions): number {
    const ids = rowsIn({ ...conditions, user }).map(({ memory }) => memory.id);
    return change(user, (account) => remove(account, ids));
  }

  function anyVector(): Float32Array | undefined {
    for (const { rows } of accounts().values()) {
      for (const { vectors } of rows.values()) if (vectors[0]) return vectors[0];
    }
    return undefined;
  }

  /** A store with no vectors takes any embedder, unless it is on its way to one. */
  function checkEmbedder(embedder: string): void {
    if (embedder === database.embedder || !(anyVector() || database.reindexing)) return;
    throw mismatch(`The store's vectors were made by "${database.embedder}", not by "${embedder}".`);
  }

  eraseExpired();
  return {
    supports: ["expiry", "facts"],

    write: async (user, write) => change(user, (account) => applyWrite(account, write)),
    forget: async (user, conditions) => forget(user, conditions),
    forgetKeys: async (user, keys) => forget(user, { keys }),

    async read(scope, use) {
      if (scope.embedder !== undefined) checkEmbedder(scope.embedder);
      return use(corpusOf(rowsIn(scope)));
    },

    async list(scope, { limit, cursor = "0" }) {
      if (!/^\d+$/.test(cursor)) throw invalid("cursor", "is not one that list returned");
      const rows = rowsIn(scope).filter(({ ref }) => ref > Number(cursor));
      const memories = memoriesOf(rows.slice(0, limit));
      return rows.length > limit ? { memories, cursor: String(rows[limit - 1]!.ref) } : { memories };
    },

    speakers: async (user) => [...new Set(rowsIn({ user }).flatMap(({ memory }) => memory.speaker ?? []))].sort(),

    ledger: async (user, session) => accounts().get(user)?.ledgers.get(fingerprintOf(session)),

    ledgers: async (user) =>
      [...(accounts().get(user)?.ledgers ?? [])]
        .map(([fingerprint, ledger]) => ({ fingerprint, ...ledger }))
        .sort((a, b) => (a.fingerprint < b.fingerprint ? -1 : 1)),

    async putLedger(user, { fingerprint, ...ledger }) {
      if (!/^[0-9a-f]{32}$/.test(fingerprint)) throw invalid("ledger.fingerprint", "must be 32 hexadecimal digits");
      change(user, (account) => advanceLedger(account, fingerprint, ledger));
    },

    async stats(only) {
      const everyone = [...accounts().keys()].sort().map((user) => ({ user, rows: rowsIn({ user }) }));
      const bytes = Buffer.byteLength(JSON.stringify(everyone.map(({ rows }) => memoriesOf(rows))));
      const users = everyone
        .filter(({ user, rows }) => rows.length > 0 && user === (only ?? user))
        .map(({ user, rows }) => ({
          user,
          memories: rows.length,
          sessions: countSessions(rows),
          superseded: rows.length - inScope(rows, { asOf: Infinity }).length,
          unembedded: rows.filter(({ vectors }) => vectors.length === 0).length,
        }));
      return { schema: 1, analyser: ANALYSER_ID, embedder: database.embedder, bytes, users };
    },

    checkEmbedder: async (embedder) => checkEmbedder(embedder),

    async unembedded(user, limit) {
      const rows = rowsIn({ user }).filter(({ vectors }) => vectors.length === 0);
      return { memories: memoriesOf(rows.slice(0, limit)), total: rows.length };
    },

    async putVectors(user, embedder, embedded) {
      checkEmbedder(embedder);
      const given = embedded.flatMap(({ vectors }) => vectors);
      const sample = anyVector() ?? given[0]!;
      for (const vector of given) checkDimensions(sample, vector);
      change(user, ({ rows }) => {
        for (const { memory, vectors } of embedded) {
          const row = rows.get(memory.id);
          if (row && embedsAlike(row.memory, memory)) rows.set(memory.id, { ...row, vectors });
        }
      });
      database.embedder = embedder;
    },

    // No term outlives the process, so none is ever stale. A store on disk would rebuild them here.
    async reindex(embedder, embedAll) {
      if (embedder === undefined) return;
      const carriesOn = database.reindexing && database.embedder === embedder;
      for (const { rows } of carriesOn ? [] : accounts().values()) {
        for (const [id, row] of rows) rows.set(id, { ...row, vectors: [] });
      }
      Object.assign(database, { embedder, reindexing: true });
      await embedAll();
      database.reindexing = false;
    },

    async close() {
      if (!isClosed) eraseExpired();
      isClosed = true;
    },
  };
}
