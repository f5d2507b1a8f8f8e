import type { Memory } from "./memory.ts";
import type { Scope, Store } from "./store.ts";

/** A limit that stands for "all", and still fits a database's integer. */
export const NO_LIMIT = 2 ** 30;

/** In one call, and so from one snapshot. */
export async function listAll(store: Pick<Store, "list">, scope: Scope): Promise<Memory[]> {
  return (await store.list(scope, { limit: (scope.ids?.length ?? NO_LIMIT) + 1 })).memories;
}

/** A page at a time, in the order of first writing. Writes may come between the pages. */
export async function* listInPages(store: Pick<Store, "list">, scope: Scope, limit: number): AsyncGenerator<Memory[]> {
  let cursor: string | undefined;
  do {
    const page = await store.list(scope, { limit, cursor });
    yield page.memories;
    cursor = page.cursor;
  } while (cursor !== undefined);
}
