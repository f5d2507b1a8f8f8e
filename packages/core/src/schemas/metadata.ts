import * as z from "zod";
import { LIMITS } from "../limits.ts";
import type { Json } from "../memory.ts";
import { isPlainObject } from "./basic.ts";

type Fault = { message: string; params?: { limit: number } };

const TOO_LARGE: Fault = {
  message: `is larger than the limit of ${LIMITS.metadata} characters of JSON. Keep large data elsewhere`,
  params: { limit: LIMITS.metadata },
};
const TOO_DEEP: Fault = {
  message: `is nested deeper than the limit of ${LIMITS.metadataDepth} levels, or holds itself. Flatten it`,
  params: { limit: LIMITS.metadataDepth },
};
const NOT_JSON: Fault = { message: "must be an object of JSON values: text, finite numbers, booleans, null and lists" };

/** Gives up at the first limit passed, so a cycle or a huge object costs no more than a legal one. */
function faultIn(metadata: unknown): Fault | undefined {
  let room: number = LIMITS.metadata;
  const visit = (value: unknown, depth: number): Fault | undefined => {
    room -= typeof value === "string" ? value.length : 1;
    if (room < 0) return TOO_LARGE;
    if (value == null || value instanceof Date || Number.isFinite(value)) return undefined;
    if (typeof value === "string" || typeof value === "boolean") return undefined;
    if (!Array.isArray(value) && !isPlainObject(value)) return NOT_JSON;
    if (depth > LIMITS.metadataDepth) return TOO_DEEP;
    for (const inner of Object.values(value)) {
      const fault = visit(inner, depth + 1);
      if (fault) return fault;
    }
    return undefined;
  };
  if (!isPlainObject(metadata)) return NOT_JSON;
  return visit(metadata, 1) ?? (JSON.stringify(metadata).length > LIMITS.metadata ? TOO_LARGE : undefined);
}

export const metadataSchema = z
  .unknown()
  .meta({ type: "object" })
  .transform((metadata, context): Record<string, Json> => {
    const fault = faultIn(metadata);
    if (!fault) return JSON.parse(JSON.stringify(metadata));
    context.issues.push({ code: "custom", input: metadata, ...fault });
    return z.NEVER;
  });
