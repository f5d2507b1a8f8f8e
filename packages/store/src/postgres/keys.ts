import { type Memory, PROJECT_FIELD } from "@agent-memlab/core";
import { fingerprint } from "../fingerprint.ts";

/** A name as it stands in a key. Postgres keeps these sixteen bytes as a uuid. */
export const keyOf = (name: string): string => fingerprint(name).toString("hex");

/** Stands for one top-level field of metadata with one value. jsonb would not do: it cannot hold NUL. */
export const tagOf = (field: [name: string, value: unknown]): string => keyOf(JSON.stringify(field));

/** A tag says that a field has one value. This one says that the project's field has any. */
export const HAS_PROJECT = keyOf(JSON.stringify([PROJECT_FIELD]));

export const tagsOf = (metadata: Memory["metadata"] = {}): string[] => [
  ...Object.entries(metadata).map(tagOf),
  ...(PROJECT_FIELD in metadata ? [HAS_PROJECT] : []),
];
