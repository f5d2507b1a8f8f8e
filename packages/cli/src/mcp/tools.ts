import { listAll, type Memory, o200k } from "@agent-memlab/core";
import { type Memlab, openMemory } from "@agent-memlab/pipeline";
import type * as z from "zod";
import type { Opened } from "../open.ts";
import { counted } from "../terminal.ts";
import { whyEmpty } from "../why-empty.ts";
import type { BackgroundEmbedding } from "./background-embedding.ts";
import { withCopies } from "./copies.ts";
import type * as schemas from "./schemas.ts";

export type Settings = { user: string; budget: number; timeZone?: string };

/** Each returns the text that the agent gets. */
export type Tools = {
  [Name in "remember" | "recall" | "list" | "forget"]: (
    input: z.output<(typeof schemas)[`${Name}Input`]>,
  ) => Promise<string>;
};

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

export async function memoryTools(
  { memory, store }: Opened,
  embedding: BackgroundEmbedding,
  settings: Settings,
): Promise<Tools> {
  const { user, timeZone } = settings;
  const byKeyword = await openMemory({ store, embedder: false, timeZone });

  async function bestSearcher(): Promise<Memlab> {
    await embedding.catchUp();
    return embedding.obstacle() ? byKeyword : memory;
  }

  async function listing(memories: readonly Listed[], cursor?: string): Promise<string> {
    const ids = memories.map(({ id }) => id);
    const current = await listAll(store, { user, ids, asOf: Number.POSITIVE_INFINITY });
    const currentIds = new Set(current.map(({ id }) => id));
    const listed = memories.map(({ id, text, speaker, at, session, key, pinned, moreCopies }) => ({
      id,
      text: text.length > LISTED_LENGTH ? `${text.slice(0, LISTED_LENGTH).toWellFormed()}… (shortened)` : text,
      ...{ speaker, at, session, key, pinned, moreCopies },
      superseded: currentIds.has(id) ? undefined : true,
    }));
    return JSON.stringify({ memories: listed, cursor });
  }

  async function isPinned(key: string | undefined): Promise<boolean> {
    if (key === undefined) return false;
    const [current] = await listAll(store, { user, keys: [key], asOf: Number.POSITIVE_INFINITY });
    return current?.pinned === true;
  }

  return {
    async remember({ at = new Date().toISOString(), ...fields }) {
      const pinned = fields.pinned ?? (await isPinned(fields.key));
      const [id] = await byKeyword.add({ ...fields, at, pinned: pinned || undefined }, { user });
      await embedding.catchUp();
      return `Remembered, with the id ${id}.`;
    },

    async recall({ question, budget = settings.budget, asOf, ...filter }) {
      const searcher = await bestSearcher();
      const caveat = searcher === byKeyword ? `\n(Searched by keyword only. ${embedding.obstacle()})` : "";
      const context = await searcher.recall(question, { user, budget, asOf, filter });
      if (context.kept.length === 0) return whyEmpty(context, budget) + caveat;
      return caveat && o200k(context.text + caveat) <= budget ? context.text + caveat : context.text;
    },

    async list({ question, limit, cursor, order, ...filter }) {
      if (question === undefined) {
        const page = await memory.list({ user, filter, limit, cursor, order });
        return listing(page.memories, page.cursor);
      }
      const budget = limit * LISTED_TOKENS_EACH;
      const { kept, dropped } = await (await bestSearcher()).recall(question, { user, budget, filter });
      // Very long memories are dropped from a context, but may be just what is to be forgotten.
      const best = [...kept, ...dropped].sort((a, b) => b.score - a.score).slice(0, limit);
      const groups = await withCopies(
        memory,
        best.map((hit) => hit.memory),
        { user, filter },
      );
      return listing(fitCopies(groups, limit));
    },

    async forget({ ids, key, session, all }) {
      const count = await memory.forget({ user, ...(ids ? { ids } : all ? { all } : { filter: { key, session } }) });
      return `Forgot ${counted(count, "memory", "memories")}.`;
    },
  };
}
