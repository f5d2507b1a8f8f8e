// Ids and sessions are unique for one user only. A recall over several users ranks copies whose names cannot clash.
import { memoise } from "./memoise.ts";
import type { Memory } from "./memory.ts";

/** `owner` is there only on a memory of another user than the one who asked. */
export type Owned = Memory & { owner?: string };

export const ownerOf = (memory: Owned): string | undefined => memory.owner;

/** No stored name holds NUL. */
export const nameUnder = (owner: string | undefined, name: string): string =>
  owner === undefined ? name : `${owner}\0${name}`;

export const storedName = (name: string): string => name.slice(name.indexOf("\0") + 1);

export function ownedBy(owner: string | undefined, memory: Memory): Owned {
  if (owner === undefined) return memory;
  const session = memory.session === undefined ? {} : { session: nameUnder(owner, memory.session) };
  return { ...memory, id: nameUnder(owner, memory.id), ...session, owner };
}

const restored = memoise(
  (memory: Owned): Owned => ({
    ...memory,
    id: storedName(memory.id),
    ...(memory.session !== undefined && { session: storedName(memory.session) }),
  }),
);

/** Undoes `ownedBy`, but keeps `owner`. The same object each time, because layouts cache prices by object. */
export const withStoredNames = (memory: Owned): Owned => (memory.owner === undefined ? memory : restored(memory));

/** The ids that a fact's sources have in a recall. */
export const sourceIdsOf = (fact: Owned): string[] => fact.sources?.map(({ id }) => nameUnder(fact.owner, id)) ?? [];
