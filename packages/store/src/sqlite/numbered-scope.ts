import type { Ref, Scope } from "@agent-memlab/core";
import { fingerprint } from "../fingerprint.ts";
import type { NumberedScope } from "../resident/scope.ts";
import type { Connection } from "./connection.ts";

const REF = "SELECT ref FROM memories WHERE user = :user AND fingerprint = :name";
const FACTS = `SELECT fact FROM citations WHERE user = :user AND source = (${REF})`;
const SESSION = "SELECT session FROM sessions WHERE user = :user AND fingerprint = :name";

type Names = readonly string[] | undefined;

const lookUp = (db: Connection, sql: string, user: number, names: Names): number[] | undefined =>
  names?.flatMap((name) => db.column<number>(sql, { user, name: fingerprint(name) }));

/** Of those sessions that the user has. */
export const sessionNumbers = (db: Connection, user: number, names: Names): number[] | undefined =>
  lookUp(db, SESSION, user, names);

/** Looks up the ids and sessions that a scope names. */
export function numbered(db: Connection, user: number, { ids, sources, sessions, ...rest }: Scope): NumberedScope {
  const [named, citing] = [lookUp(db, REF, user, ids), lookUp(db, FACTS, user, sources)];
  const facts = new Set<Ref>(citing);
  const refs = named && citing ? named.filter((ref) => facts.has(ref)) : (named ?? citing);
  return { ...rest, refs, sessions: sessionNumbers(db, user, sessions) };
}
