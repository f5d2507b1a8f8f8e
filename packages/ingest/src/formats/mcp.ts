import { digest, validate } from "@agent-memlab/core";
import * as z from "zod";
import type { FileReading, FoundMemory, JsonFormat } from "../reading.ts";

const entitySchema = z.object({
  name: z.string(),
  entityType: z.string().nullish(),
  observations: z.array(z.string()).nullish(),
});
const relationSchema = z.object({ from: z.string(), to: z.string(), relationType: z.string() });

const lineSchema = z.discriminatedUnion("type", [
  entitySchema.extend({ type: z.literal("entity") }),
  relationSchema.extend({ type: z.literal("relation") }),
]);
const graphSchema = z.object({ entities: z.array(entitySchema), relations: z.array(relationSchema) });

// A graph holds a fact once, so the words are its identity.
const fact = (text: string, metadata: object): FoundMemory => ({ memory: { id: digest(text), text, metadata } });

/** An observation seldom has a subject of its own, so the entity's name goes in front. */
function observationsOf(entity: z.infer<typeof entitySchema>, reading: FileReading): FoundMemory[] {
  const { name, entityType } = entity;
  const observations = (entity.observations ?? []).filter((observation) => observation.trim() !== "");
  if (observations.length === 0) reading.skip("entity with no observations");
  return observations.map((observation) => fact(`${name}: ${observation}`, { entity: name, entityType }));
}

const relationOf = ({ from, relationType, to }: z.infer<typeof relationSchema>): FoundMemory =>
  fact(`${from} ${relationType} ${to}`, { from, relationType, to });

/** The file of the reference MCP memory server, which itself skips the lines that it cannot read. */
export const mcpLines: JsonFormat = {
  format: "MCP memory server file",
  matches: (record) => lineSchema.safeParse(record).success,
  skipsDamage: true,
  read(record, reading) {
    const { data: line } = lineSchema.safeParse(record);
    if (line) return line.type === "entity" ? observationsOf(line, reading) : [relationOf(line)];
    reading.skipDamagedLine();
    return [];
  },
};

/** What the same server's `read_graph` tool returns. */
export const mcpGraph: JsonFormat = {
  format: "MCP memory graph",
  matches: ({ entities, relations }) => Array.isArray(entities) && Array.isArray(relations),
  read(record, reading) {
    const { entities, relations } = validate(graphSchema, record, "graph");
    return [...entities.flatMap((entity) => observationsOf(entity, reading)), ...relations.map(relationOf)];
  },
};
