import { type Conditions, listAll, nameSchema, type Store, validate } from "@agent-memlab/core";
import { saveMissingLedgers } from "./chat/ledger.ts";

type Choice = Pick<Conditions, "ids" | "keys" | "sessions">;

/** `Store.forget` takes no keys, because a store that ignored them would erase everything. */
async function forgetListed(store: Store, user: string, choice: Choice): Promise<number> {
  const ids = (await listAll(store, { user, ...choice })).map(({ id }) => id);
  const count = await store.forget(user, { ids });
  // A value may have been written between the two calls.
  return count === 0 ? 0 : count + (await forgetListed(store, user, choice));
}

/** Forgets what meets the conditions, which is everything if there are none. A key takes its earlier values with it. */
export async function forgetChosen(store: Store, user: string, { ids, keys, sessions }: Choice): Promise<number> {
  validate(nameSchema, user, "user");
  if (!keys) {
    await saveMissingLedgers(store, { user, ids, sessions });
    return store.forget(user, { ids, sessions });
  }
  if (store.forgetKeys && !ids && !sessions) return store.forgetKeys(user, keys);
  return forgetListed(store, user, { ids, keys, sessions });
}
