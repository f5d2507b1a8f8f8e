import { supersededAmong } from "@agent-memlab/adapters";
import type { CallContext } from "../routes/operation.ts";
import { type MemoryRow, rowOf } from "./row.ts";

type Fields = { user: string; session?: string; words?: string; cursor?: string; limit: number };

export async function timeline(
  { session, ...options }: Fields,
  { memory }: CallContext,
): Promise<{ memories: MemoryRow[]; cursor?: string }> {
  const filter = session === undefined ? undefined : { session };
  const { memories, cursor } = await memory.list({ ...options, filter, order: "newest" });
  const superseded = await supersededAmong(memory, options.user, memories);
  return { memories: memories.map((it) => ({ ...rowOf(it), superseded: superseded.has(it.id) })), cursor };
}
