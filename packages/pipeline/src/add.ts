import { type Draft, draftNamer, type Memory, type Store, timeOf, toDraft } from "@agent-memlab/core";
import { mapGently } from "./breathe.ts";

type Named = Draft & { id: string };

/** Validates and stores memories, all or none, and returns their ids. */
export async function storeMemories(store: Store, user: string, memories: unknown): Promise<string[]> {
  const drafts = Array.isArray(memories)
    ? await mapGently(memories, (memory, index) => toDraft(memory, `memories[${index}]`))
    : [toDraft(memories, "memory")];
  const put = await mapGently(drafts, draftNamer());
  await renameRestatements(store, user, drafts, put);
  if (put.length > 0) await store.write(user, { put });
  return put.map((memory) => memory.id);
}

/**
 * "Paris", "Rome", then "Paris" again for one key, with no ids or times. The third has the content of the first, and
 * so its id, yet it is news: it gets an id of its own, unless it is the current value already.
 */
async function renameRestatements(store: Store, user: string, drafts: readonly Draft[], put: Named[]): Promise<void> {
  const lastOfKey = new Map(drafts.flatMap(({ key }, index) => (key === undefined ? [] : [[key, index] as const])));
  const undecided = [...lastOfKey].filter(
    ([, index]) => !(drafts[index]!.id ?? drafts[index]!.at ?? drafts[index]!.storedAt),
  );
  if (undecided.length === 0) return;

  const keys = undecided.map(([key]) => key);
  const { memories } = await store.list({ user, keys }, { limit: 2 ** 30 });
  const taken = new Set(memories.map((memory) => memory.id));
  const current = new Map<string | undefined, Memory>(
    memories.sort((a, b) => timeOf(a) - timeOf(b)).map((memory) => [memory.key, memory]),
  );
  // Where the batch brings an earlier value too, only a new memory can come after it.
  const changing = new Set(
    put.filter(({ id, key }, index) => !taken.has(id) && lastOfKey.get(key!) !== index).map(({ key }) => key),
  );
  for (const [key, index] of undecided) {
    const named = put[index]!;
    const currentId = current.get(key)?.id;
    if (currentId === undefined) continue;
    const content = named.id.split("-")[0]!;
    if (currentId.split("-")[0] === content && !changing.has(key)) named.id = currentId;
    else for (let repeat = 2; taken.has(named.id); repeat++) named.id = `${content}-${repeat}`;
  }
}
