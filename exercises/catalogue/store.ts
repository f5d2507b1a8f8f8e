import { openSqliteStore } from "agent-memlab/store";
import { storeContract } from "../contracts/store.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Keep users apart, old values hidden and forgotten words gone",
  contract: storeContract,
  real: async (path) => {
    const store = await openSqliteStore({ path });
    return {
      async add(user, memory) {
        await store.write(user, { put: [memory] });
      },
      async read(user, asOf) {
        const scope = { user, asOf: asOf === undefined ? Number.POSITIVE_INFINITY : Date.parse(asOf) };
        const { memories } = await store.list(scope, { limit: 1_000_000 });
        return memories.map(({ storedAt, at = storedAt, ...memory }) => ({ ...memory, at }));
      },
      forget: (user, ids) => store.forget(user, { ids }),
      close: () => store.close(),
    };
  },
  source: "store/src/in-scope.ts",
  hints: [
    "Begin with two helpers: one that loads a user's memories, and one that saves them beside everyone else's rows. If the three methods use nothing else, isolation is done.",
    "Never mark a memory as superseded or forgotten. Keep every value of a key, and let `read` work out which is current: first drop what is later than `asOf`, then take the latest of each key. `forget` saves a shorter list.",
    "Write `without(memories, ids)`, which drops those ids and each fact that cites one. `forget` saves its result. Loading calls it with the ids that have expired, so no method ever meets one.",
    "In `add`, put the user's memories in a Map by id, because `set` keeps a known id in its place. Return early if a source is missing or lacks its quote. If the old text differs from the new, also drop the facts that cite this id.",
  ],
});
