import { isOfAnotherProject, type Ref, type Scope } from "@agent-memlab/core";
import type { Catalog, Slot } from "./catalog.ts";
import { byTime } from "./timeline.ts";

/** A scope in the store's own numbers, since a catalog holds no ids and no names of sessions. */
export type NumberedScope = Omit<Scope, "user" | "ids" | "sessions" | "sources"> & {
  refs?: readonly Ref[];
  sessions?: readonly number[];
};

type Test = (slot: Slot) => boolean;

function oneOf<T>(values: readonly T[], read: (slot: Slot) => T | undefined): Test {
  const allowed = new Set<T | undefined>(values);
  return (slot) => allowed.has(read(slot));
}

function testsOf({ columns, labels }: Catalog, scope: NumberedScope): Test[] {
  const { keys, sessions, speakers, from, to, asOf = Infinity, metadata, project, keyed, learnt } = scope;
  const metadataOf = (slot: Slot) => labels.metadata(columns.metadata[slot]!);
  const tests: Test[] = [];
  if (keys) tests.push(oneOf(keys, (slot) => labels.text(columns.keys[slot]!)));
  if (sessions) tests.push(oneOf(sessions, (slot) => columns.sessions[slot]));
  if (speakers) tests.push(oneOf(speakers, (slot) => labels.text(columns.speakers[slot]!)));
  if (from !== undefined) tests.push((slot) => columns.times[slot]! >= from);
  if (to !== undefined) tests.push((slot) => columns.times[slot]! < to);
  if (asOf < Infinity) tests.push((slot) => columns.times[slot]! <= asOf);
  for (const [name, value] of Object.entries(metadata ?? {})) tests.push((slot) => metadataOf(slot)?.[name] === value);
  if (project !== undefined) tests.push((slot) => !isOfAnotherProject({ metadata: metadataOf(slot) }, project));
  if (keyed) tests.push((slot) => columns.keys[slot] !== 0);
  if (learnt !== undefined) tests.push((slot) => columns.learnt[slot] === Number(learnt));
  return tests;
}

/** The memories that had been superseded by a moment. */
function supersededAt({ columns, labels, keyed }: Catalog, present: Uint8Array, moment: number): Slot[] {
  const keyOf = (slot: Slot): string => labels.text(columns.keys[slot]!)!;
  const said = keyed.slots.filter((slot) => present[slot] === 1 && columns.times[slot]! <= moment);
  const latest = new Map<string, Slot>();
  for (const slot of said) {
    const rival = latest.get(keyOf(slot));
    if (rival === undefined || byTime(columns, slot, rival) > 0) latest.set(keyOf(slot), slot);
  }
  return said.filter((slot) => latest.get(keyOf(slot)) !== slot);
}

/** A recall asks for its hits and their keyed facts, and must not pay for a test of every row. */
function candidatesIn({ latest, keyed, everyone }: Catalog, scope: NumberedScope): readonly Slot[] {
  if (scope.refs) return scope.refs.flatMap((ref) => latest[ref] ?? []);
  return scope.keyed || scope.keys ? keyed.slots : everyone.slots;
}

/**
 * By slot, 1 for each row in scope. Supersession ignores the conditions, so no filter brings back an old value.
 * What has expired by `now` is as good as erased, and supersedes nothing.
 */
export function visibleIn(catalog: Catalog, scope: NumberedScope, now: number): Uint8Array {
  const visible = catalog.live.slice(0, catalog.size);
  for (const slot of catalog.expiring) if (catalog.columns.expiries[slot]! <= now) visible[slot] = 0;
  if (scope.asOf !== undefined) for (const slot of supersededAt(catalog, visible, scope.asOf)) visible[slot] = 0;
  const tests = testsOf(catalog, scope);
  if (tests.length === 0 && !scope.refs) return visible;
  const chosen = new Uint8Array(visible.length);
  for (const slot of candidatesIn(catalog, scope)) {
    if (visible[slot] === 1 && tests.every((test) => test(slot))) chosen[slot] = 1;
  }
  return chosen;
}
