// A store with the twelve methods of release 0.1.0, and no others. Never update it to suit a later release.
import type { Memory, Store } from "agent-memlab";
import type { Corpus } from "agent-memlab/retrieve";

type Scope = Parameters<Store["list"]>[0];
type Row = { user: string; ref: number; memory: Memory; vectors: readonly Float32Array[] };

const timeOf = ({ memory }: Row): number => Date.parse(memory.at ?? memory.storedAt);
const isAmong = (allowed: readonly string[] | undefined, value = ""): boolean => allowed?.includes(value) ?? true;

/** It has no keyword index, and no sessions as far as search is concerned. */
function corpusOf(rows: readonly Row[]): Corpus {
  const nearness = ({ vectors }: Row, query: Float32Array): number =>
    Math.max(...vectors.map((vector) => vector.reduce((sum, value, i) => sum + value * query[i]!, 0)));
  const refsOf = (some: readonly Row[]): number[] => some.map(({ ref }) => ref);
  return {
    search: async ({ terms, vectors, slices, limit }) => ({
      size: rows.length,
      meanLength: 1,
      sessionCount: 0,
      postings: terms.map(() => ({ refs: [], counts: [], lengths: [], sessions: [] })),
      nearest: vectors.map((query) =>
        refsOf(rows.toSorted((a, b) => nearness(b, query) - nearness(a, query)).slice(0, limit)),
      ),
      slices: slices.map(({ pinned }) => refsOf(rows.filter(({ memory }) => !pinned || memory.pinned)).reverse()),
    }),
    around: async (refs) =>
      rows.filter(({ ref }) => refs.includes(ref)).map((row) => ({ ...row, session: 0, position: 0 })),
  };
}

export function arrayStore(): Store {
  let rows: Row[] = [];
  let lastRef = 0;
  const ledgers = new Map<string, { version: number; value: string }>();
  const find = (user: string, id: string): Row | undefined =>
    rows.find((it) => it.user === user && it.memory.id === id);

  function inScope({ user, ids, keys, sessions, speakers, asOf }: Scope): Row[] {
    const said = rows.filter((row) => row.user === user && timeOf(row) <= (asOf ?? Infinity));
    const isSuperseded = (row: Row): boolean =>
      said.some((it) => it.memory.key === row.memory.key && (timeOf(it) - timeOf(row) || it.ref - row.ref) > 0);
    return said
      .filter((row) => asOf === undefined || row.memory.key === undefined || !isSuperseded(row))
      .filter(({ memory }) => isAmong(ids, memory.id) && isAmong(keys, memory.key))
      .filter(({ memory }) => isAmong(sessions, memory.session) && isAmong(speakers, memory.speaker));
  }

  function remove(scope: Scope): number {
    const going = inScope(scope);
    rows = rows.filter((row) => !going.includes(row));
    return going.length;
  }

  return {
    async write(user, { put, remove: ids = [], ledger }) {
      if (ledger) ledgers.set(JSON.stringify([user, ledger.session]), ledger);
      remove({ user, ids });
      const before = rows.length;
      for (const draft of put) {
        const memory = { storedAt: new Date().toISOString(), ...draft };
        const row = find(user, draft.id);
        if (row) Object.assign(row, { memory, vectors: [] });
        else rows.push({ user, ref: ++lastRef, memory, vectors: [] });
      }
      return { added: rows.length - before, replaced: put.length - (rows.length - before), unchanged: 0 };
    },
    // As the release declared it: any other condition is ignored.
    forget: async (user, { ids, sessions }) => remove({ user, ids, sessions }),
    read: (scope, use) => use(corpusOf(inScope(scope))),
    async list(scope, { limit, cursor = "0" }) {
      const found = inScope(scope).filter(({ ref }) => ref > Number(cursor));
      const memories = found.slice(0, limit).map(({ memory }) => memory);
      return found.length > limit ? { memories, cursor: String(found[limit - 1]!.ref) } : { memories };
    },
    speakers: async (user) => [...new Set(inScope({ user }).flatMap(({ memory }) => memory.speaker ?? []))].sort(),
    ledger: async (user, session) => ledgers.get(JSON.stringify([user, session])),
    stats: async () => ({ schema: 1, analyser: "none", bytes: 0, users: [] }),
    checkEmbedder: async () => {},
    async unembedded(user, limit) {
      const waiting = inScope({ user }).filter(({ vectors }) => vectors.length === 0);
      return { memories: waiting.slice(0, limit).map(({ memory }) => memory), total: waiting.length };
    },
    async putVectors(user, _embedder, embedded) {
      for (const { memory, vectors } of embedded) Object.assign(find(user, memory.id) ?? {}, { vectors });
    },
    reindex: (_embedder, embedAll) => embedAll(),
    close: async () => {},
  };
}
