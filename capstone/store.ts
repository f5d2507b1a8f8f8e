// The exercise's store has three methods, and memlab's `Store` has many more. This makes the one from the other.
// The exercise's store is the source of truth. An index beside it has the vectors, and is refilled from it on each change.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Memory, type Scope, type Store, sourcesFirst, type Write, type Written } from "agent-memlab/store";
import { inMemoryStore } from "../examples/extending/in-memory-store/store.ts";
import type { AnyStore, OpenStore } from "../exercises/contracts/store.ts";
import type { Memory as Held } from "../exercises/stubs/store.ts";

type Draft = Write["put"][number];

/** The exercise compares times as text, which holds only while a year has four digits. */
const LAST_MOMENT = Date.parse("9999-12-31T23:59:59.999Z");

/** `read` hides superseded memories, so this steps back past each keyed one to find what it replaced. */
async function everythingIn(truth: AnyStore, user: string, asOf?: string): Promise<Held[]> {
  const memories = await truth.read(user, asOf);
  const changes = memories.flatMap(({ key, at }) => (key === undefined || (asOf && at > asOf) ? [] : Date.parse(at)));
  if (changes.length === 0) return memories;
  const earlier = await everythingIn(truth, user, new Date(Math.max(...changes) - 1).toISOString());
  return [...new Map([...earlier, ...memories].map((memory) => [memory.id, memory])).values()];
}

/** The exercise knows no pins or metadata, and every memory in it has a time. */
function toHeld({ id, text, at, storedAt, speaker, session, key, expiresAt, sources }: Draft): Held {
  return { id, text, at: at ?? storedAt ?? new Date().toISOString(), speaker, session, key, expiresAt, sources };
}

/** Puts back what `toHeld` left out. */
function fromHeld(held: Held, written: Draft | undefined): Draft {
  if (!written) return held;
  const { pinned, metadata, corrected, storedAt } = written;
  const times = written.at === undefined ? { at: undefined, storedAt: held.at } : { storedAt };
  return { ...held, pinned, metadata, corrected, ...times };
}

/** In a temporary folder, which `close` removes. */
export async function storeOn(openStore: OpenStore): Promise<Store> {
  const folder = mkdtempSync(join(tmpdir(), "memlab-capstone-"));
  const truth = await openStore(join(folder, "memories"));
  const index = inMemoryStore();

  let lastChange: Promise<unknown> = Promise.resolve();
  /** A change takes several steps, and the server may ask for two at once. */
  function inTurn<T>(change: () => Promise<T>): Promise<T> {
    const result = lastChange.then(change);
    lastChange = result.catch(() => {});
    return result;
  }

  const indexed = async (scope: Scope): Promise<Memory[]> => (await index.list(scope, { limit: Infinity })).memories;

  async function refill(user: string, { put: written, learnt }: Write = { put: [] }): Promise<Written> {
    const known = new Map<string, Draft>([...(await indexed({ user })), ...written].map((it) => [it.id, it]));
    const held = new Map((await everythingIn(truth, user)).map((memory) => [memory.id, memory]));
    // In the order of first writing, which is what makes turns neighbours.
    const ids = [...new Set([...known.keys(), ...held.keys()])];
    const put = ids.filter((id) => held.has(id)).map((id) => fromHeld(held.get(id)!, known.get(id)));
    const { added, replaced } = await index.write(user, { put, remove: ids.filter((id) => !held.has(id)), learnt });
    return { added, replaced, unchanged: written.length - added - replaced };
  }

  async function forget(scope: Scope): Promise<number> {
    const ids = (await indexed(scope)).map(({ id }) => id);
    const count = await truth.forget(scope.user, ids);
    await refill(scope.user);
    // Of two memories with one key and one time, no `read` shows the first until the second has gone.
    return count === 0 || ids.length === 0 ? count : count + (await forget(scope));
  }

  /** The index is not asked what is current. It gets the ids that the exercise's store gives. */
  async function current<S extends Scope>({ asOf, ...scope }: S): Promise<Omit<S, "asOf">> {
    if (asOf === undefined) return scope;
    const memories = await truth.read(scope.user, asOf < LAST_MOMENT ? new Date(asOf).toISOString() : undefined);
    return { ...scope, ids: memories.map(({ id }) => id).filter((id) => scope.ids?.includes(id) ?? true) };
  }

  return {
    ...index,
    read: async (scope, use) => index.read(await current(scope), use),
    list: async (scope, page) => index.list(await current(scope), page),
    write: (user, write) =>
      inTurn(async () => {
        // This throws on a conflict, before anything is stored.
        await index.write(user, { put: [], ledger: write.ledger, expected: write.expected });
        if (write.remove?.length) await truth.forget(user, [...write.remove]);
        for (const draft of sourcesFirst(write.put)) await truth.add(user, toHeld(draft));
        return refill(user, write);
      }),
    forget: (user, conditions) => inTurn(() => forget({ ...conditions, user })),
    forgetKeys: (user, keys) => inTurn(() => forget({ keys, user })),
    close: () =>
      inTurn(async () => {
        await index.close();
        await truth.close?.();
        rmSync(folder, { recursive: true, force: true });
      }),
  };
}
