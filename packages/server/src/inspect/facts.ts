import { END_OF_TIME, listEvery } from "@agent-memlab/adapters";
import { timeOf } from "@agent-memlab/core";
import type { CallContext } from "../routes/operation.ts";
import { type MemoryRow, rowOf } from "./row.ts";

/** `earlier` is newest first. `hasMore` says that it was cut short. */
export type Fact = { key: string; current: MemoryRow; earlier: MemoryRow[]; hasMore: boolean };

const KEYS_PER_PAGE = 24;
const MOST_EARLIER = 10;

export async function facts(
  options: { user: string; words?: string; cursor?: string },
  { memory }: CallContext,
): Promise<{ facts: Fact[]; cursor?: string }> {
  const page = await memory.list({ ...options, keyed: true, asOf: END_OF_TIME, order: "newest", limit: KEYS_PER_PAGE });
  if (page.memories.length === 0) return { facts: [] };
  const values = await listEvery(memory, { user: options.user, filter: { key: page.memories.map(({ key }) => key!) } });
  const newestFirst = values.reverse().sort((a, b) => timeOf(b) - timeOf(a));
  const found = page.memories.map((current): Fact => {
    const earlier = newestFirst.filter(({ id, key }) => key === current.key && id !== current.id);
    return {
      key: current.key!,
      current: rowOf(current),
      earlier: earlier.slice(0, MOST_EARLIER).map(rowOf),
      hasMore: earlier.length > MOST_EARLIER,
    };
  });
  return { facts: found, cursor: page.cursor };
}
