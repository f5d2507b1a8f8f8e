import type { Memory } from "@agent-memlab/core";
import type { Memlab } from "@agent-memlab/pipeline";

/** The last moment that `asOf` takes, so that a value dated in the future counts as it does in a recall. */
export const END_OF_TIME = "9999-12-31T23:59:59.999Z";

/** The latest value of each of these keys. */
export async function currentValues(memory: Pick<Memlab, "list">, user: string, keys: string[]): Promise<Memory[]> {
  if (keys.length === 0) return [];
  return (await memory.list({ user, filter: { key: keys }, asOf: END_OF_TIME, limit: keys.length })).memories;
}

/** The ids of those whose key has a later value. */
export async function supersededAmong(
  memory: Pick<Memlab, "list">,
  user: string,
  memories: readonly Memory[],
): Promise<Set<string>> {
  const keyed = memories.filter(({ key }) => key !== undefined);
  const current = await currentValues(memory, user, [...new Set(keyed.map(({ key }) => key!))]);
  const currentIds = new Set(current.map(({ id }) => id));
  return new Set(keyed.map(({ id }) => id).filter((id) => !currentIds.has(id)));
}
