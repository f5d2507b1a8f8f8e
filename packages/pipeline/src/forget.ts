import { type Conditions, listAll, type Memory, type Store, supports } from "@agent-memlab/core";
import type * as z from "zod";
import { saveMissingLedgers } from "./chat/missing-ledgers.ts";
import { clearWithdrawals, withdraw } from "./facts/withdraw.ts";
import type { forgetOptions } from "./options.ts";
import type { Wiring } from "./wiring.ts";

/** Lists what is about to go, and sees to it that neither `record` nor `learn` will bring it back. */
async function beforeForgetting(store: Store, user: string, conditions: Conditions): Promise<Memory[]> {
  const going = await listAll(store, { ...conditions, user });
  const ids = new Set(going.map(({ id }) => id));
  await saveMissingLedgers(store, user, going);
  await withdraw(
    store,
    user,
    going.filter(({ sources }) => sources && !ids.has(sources[0]!.id)),
  );
  return going;
}

/** `Store.forget` takes only ids and sessions, because a store that ignored another condition would erase everything. */
async function forgetListed(store: Store, user: string, conditions: Conditions): Promise<number> {
  const ids = (await beforeForgetting(store, user, conditions)).map(({ id }) => id);
  const count = await store.forget(user, { ids });
  // Another may have been written between the two calls.
  return count === 0 ? 0 : count + (await forgetListed(store, user, conditions));
}

/** Forgets what meets the conditions, which is everything if there are none. A key takes its earlier values with it. */
async function forgetChosen(store: Store, user: string, conditions: Conditions): Promise<number> {
  const { ids, sessions, keys } = conditions;
  const given = Object.values(conditions).filter((condition) => condition !== undefined).length;
  const isOneCall = given === 0 || (given === 1 && (ids || sessions || (keys && store.forgetKeys)));
  if (!isOneCall) return forgetListed(store, user, conditions);
  await beforeForgetting(store, user, conditions);
  return keys ? store.forgetKeys!(user, keys) : store.forget(user, { ids, sessions });
}

export async function forget({ store, trace }: Wiring, options: z.output<typeof forgetOptions>): Promise<number> {
  const { user, ids, key, session, filter, all } = options;
  const chosen = filter ?? { ids, keys: key ? [key] : undefined, sessions: session ? [session] : undefined };
  const forgotten = await forgetChosen(store, user, chosen);
  if (all && supports(store, "facts")) await clearWithdrawals(store, user);
  trace.count({ forgotten });
  return forgotten;
}
