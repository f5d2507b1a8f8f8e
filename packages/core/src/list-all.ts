import type { Memory } from "./memory.ts";
import type { Scope, Store } from "./store.ts";

/** In one call, and so from one snapshot. */
export async function listAll(store: Pick<Store, "list">, scope: Scope): Promise<Memory[]> {
  return (await store.list(scope, { limit: (scope.ids?.length ?? 2 ** 30) + 1 })).memories;
}
