// A key hides an old fact, but not the turn that it was learnt from. That turn must not be shown alone either.
import {
  type Hit,
  listAll,
  type Memory,
  ownedBy,
  ownerOf,
  type Scope,
  type Store,
  sourceIdsOf,
  storedName,
  timeOf,
} from "@agent-memlab/core";
import type { Learnt } from "@agent-memlab/retrieve";

type Current = Scope & { asOf: number };

export async function readLearnt(store: Store, scope: Current): Promise<Learnt> {
  const keyed = await listAll(store, { user: scope.user, keyed: true });
  const facts = keyed.filter((memory) => memory.sources && timeOf(memory) <= scope.asOf);
  const current = facts.length > 0 ? await listAll(store, { ...scope, keyed: true }) : [];
  return { facts, current: new Set(current.map(({ id }) => id)) };
}

/** Each of one user's hits whose fact has been superseded or corrected, by id, with what is true now. */
async function replacements(store: Store, scope: Current, hits: readonly Hit[]): Promise<[string, Memory][]> {
  const turns = hits.filter(({ memory }) => !memory.sources).map(({ memory }) => storedName(memory.id));
  if (turns.length === 0) return [];
  const owner = ownerOf(hits[0]!.memory);
  const facts = await listAll(store, { user: scope.user, sources: turns, keyed: true });
  if (facts.length === 0) return [];
  const keys = facts.map(({ key }) => key!).filter((key) => scope.keys?.includes(key) ?? true);
  const current = new Map((await listAll(store, { ...scope, keys })).map((memory) => [memory.key, memory]));
  return facts.flatMap((fact) => {
    const now = current.get(fact.key);
    if (!now || (now.id === fact.id && !now.corrected)) return [];
    return sourceIdsOf(ownedBy(owner, fact)).map((id): [string, Memory] => [id, ownedBy(owner, now)]);
  });
}

/** Puts the current fact ahead of each turn whose own fact it has replaced. `scopes` begins with the asker's. */
export async function withCurrentFacts(store: Store, scopes: readonly Current[], hits: readonly Hit[]): Promise<Hit[]> {
  const newer = new Map<string, Memory[]>();
  for (const [place, scope] of scopes.entries()) {
    const own = hits.filter(({ memory }) => ownerOf(memory) === (place === 0 ? undefined : scope.user));
    for (const [id, now] of await replacements(store, scope, own)) newer.set(id, [...(newer.get(id) ?? []), now]);
  }

  const found = new Map(hits.map((hit) => [hit.memory.id, hit]));
  const ordered = new Map<string, Hit>();
  for (const hit of hits) {
    const { memory, query, score, signals, outdatedBy = [] } = hit;
    const facts = newer.get(memory.id) ?? [];
    for (const fact of facts.filter(({ id }) => !ordered.has(id))) {
      ordered.set(
        fact.id,
        found.get(fact.id) ?? { memory: fact, query, score, ...(signals && { signals: { outdates: score } }) },
      );
    }
    const ids = [...new Set([...outdatedBy, ...facts.map(({ id }) => id)])];
    ordered.set(memory.id, facts.length > 0 ? { ...hit, outdatedBy: ids } : hit);
  }
  return [...ordered.values()];
}
