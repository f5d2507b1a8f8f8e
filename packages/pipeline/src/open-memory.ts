import { pack } from "@agent-memlab/assemble";
import { MemlabError, nameSchema, o200k, validate } from "@agent-memlab/core";
import { decompose, interleave } from "@agent-memlab/retrieve";
import type * as z from "zod";
import { add } from "./add.ts";
import { briefingOn } from "./briefing/briefing.ts";
import type { Briefing } from "./briefing/types.ts";
import { prepare } from "./chat/prepare.ts";
import { record } from "./chat/record.ts";
import { chooseEmbedder } from "./choose-embedder.ts";
import { NO_TRACE, traced } from "./events.ts";
import { exportLines, inPages } from "./export.ts";
import { learn } from "./facts/learn.ts";
import { find } from "./find.ts";
import { forget } from "./forget.ts";
import { importFiles } from "./import.ts";
import { list } from "./list.ts";
import * as schemas from "./options.ts";
import { profile } from "./profile.ts";
import { recall } from "./recall.ts";
import { reindex } from "./reindex.ts";
import { listSessions } from "./sessions.ts";
import { validateInZone } from "./time-zone.ts";
import type { Memlab, OpenOptions } from "./types.ts";
import { getMemory, update } from "./update.ts";
import type { Wiring } from "./wiring.ts";

/** The native parts are imported only when they are used. */
async function wire(options: OpenOptions): Promise<Omit<Wiring, "trace">> {
  const given = validate(schemas.openOptions, options, "options");
  const { tokenizer = o200k, path, cacheBytes, onUpgrade } = given;
  const store =
    given.store ??
    (await (await import("@agent-memlab/store")).openSqliteStore({ path: path!, cacheBytes, onUpgrade }));
  const embedder = await chooseEmbedder(store, given.embedder).catch(async (error: unknown) => {
    if (!given.store) await store.close();
    throw error;
  });
  return {
    tokenizer,
    redact: given.redact,
    extract: given.extract,
    embedder,
    decompose: given.decompose ?? decompose,
    rank: given.rank,
    rerank: given.rerank,
    merge: given.merge ?? interleave,
    pack: given.pack ?? pack,
    layout: given.layout,
    timeZone: given.timeZone,
    store,
  };
}

/** For the command line's hook. It closes nothing, so give it the store and the embedder. */
export const openBriefing = async (options: OpenOptions): Promise<Briefing> =>
  briefingOn({ ...(await wire(options)), trace: NO_TRACE });

export async function openMemory(options: OpenOptions): Promise<Memlab> {
  const parts = await wire(options);
  const { store, embedder } = parts;
  const underWay = new Set<Promise<unknown>>();
  const closed = new AbortController();
  let closing: Promise<void> | undefined;

  const inZone = <Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> =>
    validateInZone(schema, given, parts.timeZone);
  const closedError = (): MemlabError =>
    new MemlabError("STORE_CLOSED", "This memory is closed. Call openMemory again.");

  /** Refuses once the memory is closed, makes `close` wait, and reports to `onEvent`. */
  async function run<T>(name: keyof Memlab, method: (wiring: Wiring) => Promise<T>): Promise<T> {
    if (closing) throw closedError();
    const call = traced(name, options.onEvent, async (trace) => method({ trace, ...parts }));
    underWay.add(call);
    return call.finally(() => underWay.delete(call));
  }

  async function release(): Promise<void> {
    closed.abort(closedError());
    await Promise.allSettled(underWay);
    if (!options.embedder) await embedder?.close?.();
    if (!options.store) await store.close();
  }

  return {
    add: (memories, options) => run("add", (wiring) => add(wiring, memories, inZone(schemas.addOptions, options))),
    recall: (question, options) =>
      run("recall", (wiring) =>
        recall(wiring, validate(schemas.questionSchema, question, "question"), inZone(schemas.recallOptions, options)),
      ),
    profile: (options) => run("profile", (wiring) => profile(wiring, inZone(schemas.profileOptions, options))),
    prepare: (messages, options) => run("prepare", (wiring) => prepare(wiring, messages, options)),
    record: (messages, options) => run("record", (wiring) => record(wiring, messages, options)),
    learn: (options) => run("learn", (wiring) => learn(wiring, inZone(schemas.learnOptions, options), closed.signal)),
    get: (id, options) =>
      run("get", () =>
        getMemory(store, validate(schemas.getOptions, options, "options").user, validate(nameSchema, id, "id")),
      ),
    update: (id, patch, options) =>
      run("update", (wiring) =>
        update(wiring, validate(nameSchema, id, "id"), patch, inZone(schemas.updateOptions, options)),
      ),
    find: (subject, options) =>
      run("find", (wiring) =>
        find(wiring, validate(schemas.subjectSchema, subject, "subject"), inZone(schemas.findOptions, options)),
      ),
    list: (options) => run("list", (wiring) => list(wiring, inZone(schemas.listOptions, options))),
    sessions: (options) =>
      run("sessions", () => {
        const { user, filter, limit } = inZone(schemas.sessionsOptions, options);
        return listSessions(store, { ...filter, user }, limit);
      }),
    forget: (options) => run("forget", (wiring) => forget(wiring, inZone(schemas.forgetOptions, options))),
    async *export(options) {
      yield* inPages(exportLines(store, inZone(schemas.exportOptions, options)), (read) => run("export", read));
    },
    import: (files, options) =>
      run("import", (wiring) =>
        importFiles(wiring, validate(schemas.filesSchema, files, "files"), inZone(schemas.importOptions, options)),
      ),
    reindex: (options = {}) =>
      run("reindex", () =>
        reindex({ ...validate(schemas.reindexOptions, options, "options"), store, embedder: embedder ?? false }),
      ),
    stats: (options = {}) => run("stats", () => store.stats(validate(schemas.statsOptions, options, "options").user)),
    close: () => (closing ??= release()),
  };
}
