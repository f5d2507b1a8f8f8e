import type { Memory, Ref, Scope } from "@agent-memlab/core";
import { inScope } from "../in-scope.ts";
import type { Connection } from "./connection.ts";
import { findStored } from "./memories.ts";
import { findAccount } from "./users.ts";
import { getJson } from "./vault.ts";

/** More would hold up the event loop. */
const MOST_IDS = 2000;

/** Such a scope needs no index in memory, which takes time in proportion to all that the user has. */
export const isFewIds = ({ ids, asOf }: Scope): boolean =>
  ids !== undefined && ids.length <= MOST_IDS && asOf === undefined;

/** In the order of first writing. */
export function listByIds(db: Connection, { user, ...conditions }: Scope): { ref: Ref; memory: Memory }[] {
  const account = findAccount(db, user);
  const stored = account ? [...new Set(conditions.ids)].flatMap((id) => findStored(db, account, id) ?? []) : [];
  const rows = stored.map(({ ref, memoryCell, learnt }) => ({
    ref,
    memory: getJson<Memory>(db, memoryCell),
    learnt: learnt === 1,
  }));
  return inScope(rows, conditions).sort((a, b) => a.ref - b.ref);
}
