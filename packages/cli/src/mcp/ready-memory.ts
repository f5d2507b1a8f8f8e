import type { Binding } from "@agent-memlab/adapters";
import { MemlabError } from "@agent-memlab/core";
import type { Opened } from "../open.ts";
import type { BackgroundEmbedding } from "./background-embedding.ts";

/** The memory as the tools get it. No call waits long for the embedding model. */
export function readyMemory({ memory, byKeyword }: Opened, embedding: BackgroundEmbedding): Binding["memory"] {
  async function obstacle(): Promise<string | undefined> {
    await embedding.catchUp();
    return embedding.obstacle();
  }

  return {
    list: memory.list,
    forget: memory.forget,

    async add(memories, options) {
      const ids = await byKeyword.add(memories, options);
      await embedding.catchUp();
      return ids;
    },

    async recall(question, options) {
      const reason = await obstacle();
      if (reason === undefined) return memory.recall(question, options);
      const context = await byKeyword.recall(question, options);
      return { ...context, embedderError: new MemlabError("MODEL_UNAVAILABLE", reason) };
    },

    // Keywords alone would find part of a subject, and the user would be told that all of it was forgotten.
    async find(subject, options) {
      const reason = await obstacle();
      if (reason === undefined) return memory.find(subject, options);
      const message = `Cannot search by subject just now. ${reason} Try again later, or use list and forget by ids.`;
      throw new MemlabError("MODEL_UNAVAILABLE", message);
    },
  };
}
