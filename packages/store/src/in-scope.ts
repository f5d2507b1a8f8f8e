import { type Conditions, isOfAnotherProject, type Memory, type Scope, timeOf } from "@agent-memlab/core";
import { hasExpired } from "./drafts.ts";

type Row = { memory: Memory; learnt?: boolean };

function testOf(conditions: Conditions): (row: Row) => boolean {
  const { from = -Infinity, to = Infinity, metadata = {}, keyed, learnt } = conditions;
  const among = (allowed?: readonly string[]): ((value?: string) => boolean) => {
    const set = new Set<string | undefined>(allowed);
    return (value) => !allowed || set.has(value);
  };
  const isId = among(conditions.ids);
  const isKey = among(conditions.keys);
  const isSession = among(conditions.sessions);
  const isSpeaker = among(conditions.speakers);
  const isSource = among(conditions.sources);
  return ({ memory, learnt: isLearnt = false }) =>
    isId(memory.id) &&
    isKey(memory.key) &&
    isSession(memory.session) &&
    isSpeaker(memory.speaker) &&
    timeOf(memory) >= from &&
    timeOf(memory) < to &&
    Object.entries(metadata).every(([name, value]) => memory.metadata?.[name] === value) &&
    !isOfAnotherProject(memory, conditions.project) &&
    (!conditions.sources || (memory.sources ?? []).some(({ id }) => isSource(id))) &&
    (!keyed || memory.key !== undefined) &&
    (learnt === undefined || learnt === isLearnt);
}

function currentAt<R extends Row>(rows: readonly R[], moment: number): R[] {
  const said = rows.filter(({ memory }) => timeOf(memory) <= moment);
  const latest = new Map<string | undefined, R>();
  for (const row of said) {
    const rival = latest.get(row.memory.key);
    if (!rival || timeOf(row.memory) >= timeOf(rival.memory)) latest.set(row.memory.key, row);
  }
  return said.filter((row) => row.memory.key === undefined || latest.get(row.memory.key) === row);
}

/**
 * The rows that a scope shows now, for a store with no index of its own: not expired, not superseded, and meeting
 * every condition. `rows` must be all of one user's, in the order of first writing, because a row that fails the
 * conditions still supersedes.
 */
export function inScope<R extends Row>(rows: readonly R[], { asOf, ...conditions }: Omit<Scope, "user">): R[] {
  const now = Date.now();
  const present = rows.filter(({ memory }) => !hasExpired(memory, now));
  return (asOf === undefined ? present : currentAt(present, asOf)).filter(testOf(conditions));
}
