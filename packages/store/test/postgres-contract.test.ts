// By default a store's first reads go to the server and its later ones to the cache. Here each way answers alone.
import type { Store } from "@agent-memlab/core";
import { openPostgresStore } from "agent-memlab/postgres";
import { describe, it } from "vitest";
import { storeContract } from "../src/contract/store-contract.ts";
import { loadIntoCache, postgresSetting, usePostgres } from "./support/postgres.ts";

const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the store's contract with and without the Postgres cache");

/** Loads each user before their first read, so that every later one has to catch up for itself. */
function alwaysCached(store: Store): Store {
  const loads = new Map<string, Promise<void>>();
  function loaded(user: string) {
    if (!loads.has(user)) loads.set(user, loadIntoCache(store, user));
    return loads.get(user)!;
  }
  return {
    ...store,
    read: (scope, use) => loaded(scope.user).then(() => store.read(scope, use)),
    readMany: (scopes, use) =>
      Promise.all(scopes.map(({ user }) => loaded(user))).then(() => store.readMany!(scopes, use)),
    speakers: (user) => loaded(user).then(() => store.speakers(user)),
  };
}

describe.skipIf(!server).each([
  ["on the server", (url: string) => openPostgresStore({ url, cacheBytes: 0 })],
  ["from the cache", async (url: string) => alwaysCached(await openPostgresStore({ url }))],
])("Postgres, reading %s", (_, open) => {
  const newSchema = usePostgres(server!);
  const urls: Record<string, Promise<string>> = {};
  async function openNamed(name: string) {
    urls[name] ??= newSchema();
    return open(await urls[name]);
  }
  storeContract({ describe, it, open: openNamed });
});
