import { pack } from "@agent-memlab/assemble";
import { MemlabError, o200k, validate } from "@agent-memlab/core";
import { decompose, interleave } from "@agent-memlab/retrieve";
import { storeMemories } from "./add.ts";
import { prepare } from "./chat/prepare.ts";
import { record } from "./chat/record.ts";
import { embedPending } from "./embed-pending.ts";
import { forgetChosen } from "./forget.ts";
import { listNewest } from "./newest-first.ts";
import * as schemas from "./options.ts";
import { profile } from "./profile.ts";
import { recall } from "./recall.ts";
import { listSessions } from "./sessions.ts";
import { validateInZone } from "./time-zone.ts";
import type { Memlab, OpenOptions } from "./types.ts";
import type { Wiring } from "./wiring.ts";

/** The native parts are imported only when they are used. */
async function wire(options: OpenOptions): Promise<Wiring> {
  const given = validate(schemas.openOptions, options, "options");
  const { tokenizer = o200k } = given;
  const embedder = given.embedder ?? (await import("@agent-memlab/embed")).localEmbedder();
  return {
    tokenizer,
    redact: given.redact,
    embedder: embedder || undefined,
    decompose: given.decompose ?? decompose,
    rank: given.rank,
    rerank: given.rerank,
    merge: given.merge ?? interleave,
    pack: given.pack ?? pack,
    layout: given.layout,
    timeZone: given.timeZone,
    store: given.store ?? (await (await import("@agent-memlab/store")).openSqliteStore({ path: given.path! })),
  };
}

export async function openMemory(options: OpenOptions): Promise<Memlab> {
  const wiring = await wire(options);
  const { store, embedder } = wiring;
  const underWay = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  /** Makes a method that refuses once the memory is closed, and that `close` waits for. */
  function whileOpen<Args extends unknown[], T>(method: (...args: Args) => Promise<T>): (...args: Args) => Promise<T> {
    return async (...args) => {
      if (closing) throw new MemlabError("STORE_CLOSED", "This memory is closed. Call openMemory again.");
      const call = method(...args);
      underWay.add(call);
      return call.finally(() => underWay.delete(call));
    };
  }

  async function release(): Promise<void> {
    await Promise.allSettled(underWay);
    if (!options.embedder) await embedder?.close?.();
    if (!options.store) await store.close();
  }

  return {
    add: whileOpen(async (memories, options) => {
      const { user, timeZone, ...progress } = validateInZone(schemas.addOptions, options, wiring.timeZone);
      progress.signal?.throwIfAborted();
      if (embedder) await store.checkEmbedder(embedder.id);
      const ids = await storeMemories(store, user, memories, timeZone);
      if (embedder) await embedPending(store, embedder, user, progress);
      return ids;
    }),
    recall: whileOpen(async (question, options) =>
      recall(
        wiring,
        validate(schemas.questionSchema, question, "question"),
        validateInZone(schemas.recallOptions, options, wiring.timeZone),
      ),
    ),
    profile: whileOpen(async (options) =>
      profile(wiring, validateInZone(schemas.profileOptions, options, wiring.timeZone)),
    ),
    prepare: whileOpen((messages, options) => prepare(wiring, messages, options)),
    record: whileOpen((messages, options) => record(wiring, messages, options)),
    list: whileOpen(async (options) => {
      const { user, filter, asOf, order, limit, cursor } = validateInZone(
        schemas.listOptions,
        options,
        wiring.timeZone,
      );
      const scope = { ...filter, user, asOf };
      return order === "newest" ? listNewest(store, scope, { limit, cursor }) : store.list(scope, { limit, cursor });
    }),
    sessions: whileOpen(async (options) => {
      const { user, filter, limit } = validateInZone(schemas.sessionsOptions, options, wiring.timeZone);
      return listSessions(store, { ...filter, user }, limit);
    }),
    forget: whileOpen(async (options) => {
      const { user, ids, key, session } = validate(schemas.forgetOptions, options, "options");
      return forgetChosen(store, user, {
        ids,
        keys: key ? [key] : undefined,
        sessions: session ? [session] : undefined,
      });
    }),
    stats: whileOpen(async (options = {}) => store.stats(validate(schemas.statsOptions, options, "options").user)),
    close: () => (closing ??= release()),
  };
}
