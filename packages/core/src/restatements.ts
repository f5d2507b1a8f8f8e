import { listAll } from "./listing.ts";
import { type Draft, type Memory, type NamedDraft, timeOf } from "./memory.ts";
import type { Store } from "./store.ts";

/** Whether only the moment of storing says where this value stands among those of its key. */
export const mayRestate = ({ key, id, at, storedAt }: Draft): boolean => key !== undefined && !(id ?? at ?? storedAt);

/**
 * "Paris", "Rome", then "Paris" again for one key, with no ids or times. The third has the content of the first, and
 * so its id, yet it is news: it gets an id of its own, unless it is the current value already.
 * `put` holds the drafts under their content's ids. Those that get a new one are changed in place, and returned.
 */
export async function renameRestatements(
  store: Pick<Store, "list">,
  user: string,
  drafts: readonly Draft[],
  put: NamedDraft[],
): Promise<NamedDraft[]> {
  const lastOfKey = new Map(drafts.flatMap(({ key }, index) => (key === undefined ? [] : [[key, index] as const])));
  const undecided = [...lastOfKey].filter(([, index]) => mayRestate(drafts[index]!));
  if (undecided.length === 0) return [];

  const keys = undecided.map(([key]) => key);
  const memories = await listAll(store, { user, keys });
  const taken = new Set(memories.map((memory) => memory.id));
  // A value that is dated in the future would outrank any number of restatements.
  const said = memories.filter((memory) => memory.at === undefined || timeOf(memory) <= Date.now());
  const current = new Map<string | undefined, Memory>(
    said.sort((a, b) => timeOf(a) - timeOf(b)).map((memory) => [memory.key, memory]),
  );
  // Where the batch brings an earlier value too, only a new memory can come after it.
  const changing = new Set(
    put.filter(({ id, key }, index) => !taken.has(id) && lastOfKey.get(key!) !== index).map(({ key }) => key),
  );
  const renamed: NamedDraft[] = [];
  for (const [key, index] of undecided) {
    const named = put[index]!;
    const currentId = current.get(key)?.id;
    if (currentId === undefined) continue;
    const content = named.id.split("-")[0]!;
    if (currentId.split("-")[0] === content && !changing.has(key)) named.id = currentId;
    else if (taken.has(named.id)) {
      for (let repeat = 2; taken.has(named.id); repeat++) named.id = `${content}-${repeat}`;
      renamed.push(named);
    }
  }
  return renamed;
}
