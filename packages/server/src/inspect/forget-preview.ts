import { listEvery } from "@agent-memlab/adapters";
import type { Memory } from "@agent-memlab/core";
import type { Memlab } from "@agent-memlab/pipeline";
import { inScope } from "@agent-memlab/store";
import type { CallContext } from "../routes/operation.ts";
import { type MemoryRow, rowOf } from "./row.ts";

/** Exactly one is given. */
export type ForgetTarget = { ids?: string[]; key?: string; session?: string; all?: true };

type Sample = { count: number; first: MemoryRow[] };

export type ForgetPreview = {
  memories: Sample;
  /** Those that go only because a source does. */
  facts: Sample;
  /** Earlier values that stay, and become current because the later ones go. */
  restored: Sample;
};

const MOST_SHOWN = 50;

const sampleOf = (memories: Memory[]): Sample => ({
  count: memories.length,
  first: memories.slice(0, MOST_SHOWN).map(rowOf),
});

/** What a store that held just these would show of each key. */
const latestValues = (inStoredOrder: Memory[]): Memory[] =>
  inScope(
    inStoredOrder.map((memory) => ({ memory })),
    { asOf: Number.POSITIVE_INFINITY },
  ).map(({ memory }) => memory);

async function chosenBy({ ids, key, session }: ForgetTarget, user: string, memory: Memlab): Promise<Memory[]> {
  if (!ids) return listEvery(memory, { user, filter: { key, session } });
  const found: (Memory | undefined)[] = [];
  for (const id of new Set(ids)) found.push(await memory.get(id, { user }));
  return found.filter((it) => it !== undefined);
}

export async function previewForget(
  { user, ...target }: ForgetTarget & { user: string },
  { memory }: CallContext,
): Promise<ForgetPreview> {
  if (target.all) {
    const count = (await memory.stats({ user })).users[0]?.memories ?? 0;
    const { memories } = await memory.list({ user, order: "newest", limit: MOST_SHOWN });
    return { memories: { ...sampleOf(memories), count }, facts: sampleOf([]), restored: sampleOf([]) };
  }
  const chosen = await chosenBy(target, user, memory);
  const chosenIds = new Set(chosen.map(({ id }) => id));
  const keyed = await listEvery(memory, { user, keyed: true });
  const losesSource = ({ sources = [] }: Memory): boolean => sources.some(({ id }) => chosenIds.has(id));
  const unchosen = keyed.filter(({ id }) => !chosenIds.has(id));
  const current = new Set(latestValues(keyed));
  return {
    memories: sampleOf(chosen),
    facts: sampleOf(unchosen.filter(losesSource)),
    restored: sampleOf(latestValues(unchosen.filter((it) => !losesSource(it))).filter((it) => !current.has(it))),
  };
}
