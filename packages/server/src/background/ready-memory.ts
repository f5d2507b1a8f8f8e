import { MemlabError, nameSchema, validate } from "@agent-memlab/core";
import type { Memlab } from "@agent-memlab/pipeline";
import type { Opened } from "./embedding.ts";

type Hooks = {
  /** Waits a little for the user's vectors, and then says why questions cannot be embedded, if they cannot. */
  whyUnavailableFor(user: string): Promise<string | undefined>;
  /** The user's text has been stored without vectors. */
  afterWrite(user: string): unknown;
};

type ReadOptions = { user: string; keywordFallback?: boolean };

/** The memory as clients get it. A write returns once its text is stored, and no read waits long for the model. */
export function readyMemory({ memory, byKeyword }: Opened, { whyUnavailableFor, afterWrite }: Hooks): Memlab {
  // A bad name must fail this call alone. In the background it would pass for a failure of the model.
  const reasonFor = ({ user }: ReadOptions): Promise<string | undefined> =>
    whyUnavailableFor(validate(nameSchema, user, "options.user"));

  async function written<T>(user: string, write: Promise<T>): Promise<T> {
    const result = await write;
    await afterWrite(user);
    return result;
  }

  async function read<T extends object>(options: ReadOptions, ask: (from: Memlab) => Promise<T>): Promise<T> {
    const reason = await reasonFor(options);
    if (reason === undefined) return ask(memory);
    const embedderError = new MemlabError("MODEL_UNAVAILABLE", reason);
    if (options.keywordFallback === false) throw embedderError;
    return { ...(await ask(byKeyword)), embedderError };
  }

  return {
    ...memory,
    add: (memories, options) => written(options.user, byKeyword.add(memories, options)),
    record: (messages, options) => written(options.user, byKeyword.record(messages, options)),
    update: (id, patch, options) => written(options.user, byKeyword.update(id, patch, options)),
    async learn(options) {
      const result = await byKeyword.learn(options);
      if (result.added > 0) await afterWrite(options.user);
      return result;
    },
    async import(files, options) {
      const report = await byKeyword.import(files, options);
      for (const { user } of report.users) await afterWrite(user);
      return report;
    },

    recall: (question, options) =>
      read(options, (from) => from.recall(question, { keywordFallback: true, ...options })),
    profile: (options) => read(options, (from) => from.profile({ keywordFallback: true, ...options })),
    prepare: (messages, options) =>
      read(options, (from) => from.prepare(messages, { keywordFallback: true, ...options })),

    // Keywords alone would find part of a subject, and the user would be told that all of it was forgotten.
    async find(subject, options) {
      const reason = await reasonFor(options);
      if (reason === undefined) return memory.find(subject, options);
      const message = `Cannot search by subject just now. ${reason} Try again later, or use list and forget by ids.`;
      throw new MemlabError("MODEL_UNAVAILABLE", message);
    },
  };
}
