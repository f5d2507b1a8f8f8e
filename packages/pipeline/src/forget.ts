import { type Conditions, nameSchema, type Store, validate } from "@agent-memlab/core";

/** Forgets what meets the conditions, which is everything if there are none. A key takes its earlier values with it. */
export async function forgetChosen(
  store: Store,
  user: string,
  { ids, keys, sessions }: Pick<Conditions, "ids" | "keys" | "sessions">,
): Promise<number> {
  validate(nameSchema, user, "user");
  if (!keys) return store.forget(user, { ids, sessions });
  const { memories } = await store.list({ user, ids, keys }, { limit: 2 ** 30 });
  return store.forget(user, { ids: memories.map((memory) => memory.id), sessions });
}
