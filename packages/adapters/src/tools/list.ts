import type { Memory } from "@agent-memlab/core";
import * as z from "zod";
import { withCopies } from "./copies.ts";
import { supersededAmong } from "./current.ts";
import { filterFields, optional } from "./fields.ts";
import type { AgentTool, Binding } from "./tool.ts";
import { shortened } from "./wording.ts";

// A list has no budget, so long texts are cut to keep a page from flooding the agent's context.
const LISTED_LENGTH = 1000;
const LISTED_TOKENS_EACH = 250;
const LISTED_COPIES = 10;

type Listed = Memory & { moreCopies?: string[] };

/** Copies for which there is no room are given by id, so that `forget` can still take them all. */
function fitCopies(groups: readonly Memory[][], limit: number): Listed[] {
  const listed: Listed[] = [];
  for (const group of groups) {
    const room = Math.min(LISTED_COPIES, limit - listed.length);
    if (room === 0) break;
    const moreCopies = group.length > room ? group.slice(room).map(({ id }) => id) : undefined;
    listed.push({ ...group[0]!, moreCopies }, ...group.slice(1, room));
  }
  return listed;
}

async function listing({ memory, user }: Binding, memories: readonly Listed[], cursor?: string): Promise<string> {
  const superseded = await supersededAmong(memory, user, memories);
  const listed = memories.map(({ id, text, speaker, at, session, key, pinned, expiresAt, sources, moreCopies }) => ({
    id,
    text: shortened(text, LISTED_LENGTH),
    ...{ speaker, at, session, key, pinned, expiresAt, moreCopies },
    learntFrom: sources?.map((source) => source.id),
    superseded: superseded.has(id) || undefined,
  }));
  return JSON.stringify({ memories: listed, cursor });
}

const input = z.strictObject({
  question: optional(z.string(), "Lists the best matches for this, rather than everything in order."),
  limit: optional(z.int().min(1).max(200), "The most memories to list. 50 by default."),
  order: optional(
    z.enum(["stored", "newest"]),
    "With no question: as first stored, which is the default, or newest first.",
  ),
  cursor: optional(z.string(), "From the previous page, in the same order."),
  ...filterFields,
});

export const listTool: AgentTool<typeof input> = {
  name: "list",
  description:
    "Lists memories with their ids and keys, as stored, newest first or by a question. Use it to find what to " +
    "update or forget. To erase a fact, forget every copy that is listed, and the ids in moreCopies too.",
  input,
  effect: "reads",
  async run({ question, limit = 50, cursor, order, ...filter }, binding, signal) {
    const { memory, user, timeZone } = binding;
    const scope = { user, filter, timeZone };
    if (question === undefined) {
      const page = await memory.list({ ...scope, limit, cursor, order });
      return listing(binding, page.memories, page.cursor);
    }
    const budget = limit * LISTED_TOKENS_EACH;
    const { kept, dropped } = await memory.recall(question, { ...scope, budget, keywordFallback: true, signal });
    // Very long memories are dropped from a context, but may be just what is to be forgotten.
    const best = [...kept, ...dropped].sort((a, b) => b.score - a.score).slice(0, limit);
    const found = best.map((hit) => hit.memory);
    return listing(binding, fitCopies(await withCopies(memory, found, scope), limit));
  },
};
