import type { Conditions, Memory, Ref } from "@agent-memlab/core";
import { FACTS_FORMAT } from "./schema.ts";
import { candidatesSql, conditionsSql, Values } from "./scope.ts";
import type { Query } from "./server.ts";
import type { Position } from "./session-positions.ts";

export type Stored = Position & { ref: Ref; embedded: boolean; learnt: boolean; memory: Memory };

export const matchingSql = (conditions: Conditions, values: Values): string =>
  `${candidatesSql(conditions, values) ?? "memlab_memories"} AS m WHERE ${conditionsSql(conditions, values)}`;

export async function findAll(query: Query, owner: string, conditions: Conditions, format: number): Promise<Stored[]> {
  const values = new Values(owner);
  const learnt = format < FACTS_FORMAT ? "FALSE AS learnt" : "learnt";
  return query<Stored>(
    `SELECT ref, session, position, embedded, ${learnt}, memory::json FROM ${matchingSql(conditions, values)}`,
    values.list,
  );
}

/** By id. Those that have expired are among them, until they are swept. */
export async function findStored(
  query: Query,
  owner: string,
  ids: readonly string[],
  format: number,
): Promise<Map<string, Stored>> {
  return new Map((await findAll(query, owner, { ids }, format)).map((row) => [row.memory.id, row]));
}
