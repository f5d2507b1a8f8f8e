import { MemlabError, requireFeature } from "@agent-memlab/core";
import type * as z from "zod";
import { listNewest } from "./newest-first.ts";
import type { listOptions } from "./options.ts";
import type { Memlab } from "./types.ts";
import type { Wiring } from "./wiring.ts";

export async function list(
  { store, trace }: Wiring,
  options: z.output<typeof listOptions>,
): ReturnType<Memlab["list"]> {
  const { user, filter, asOf, order, limit, cursor, words, keyed } = options;
  if (words !== undefined && order !== "newest") {
    throw new MemlabError("INVALID_INPUT", 'words needs order: "newest".', { field: "words" });
  }
  if (keyed) requireFeature(store, "facts", "keyed");
  const scope = { ...filter, user, asOf, ...(keyed && { keyed }) };
  const page = await (order === "newest"
    ? listNewest(store, scope, { limit, cursor, words })
    : store.list(scope, { limit, cursor }));
  trace.count({ memories: page.memories.length });
  return page;
}
