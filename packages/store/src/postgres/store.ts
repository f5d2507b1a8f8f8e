import { ANALYSER_ID, type Store } from "@agent-memlab/core";
import { erasingExpired } from "../expiry.ts";
import { parseFingerprint } from "../fingerprint.ts";
import type { Page } from "../paging.ts";
import { sweep } from "./expiry.ts";
import { forgetMemories } from "./forget.ts";
import { keyOf } from "./keys.ts";
import { advanceLedger, findLedger, listLedgers } from "./ledgers.ts";
import { isLookup, list, speakers, stats } from "./listings.ts";
import { migrate, type Opened } from "./migrate.ts";
import { checkOptions, type PostgresOptions } from "./options.ts";
import { findSchemas } from "./placement.ts";
import { createPool, secretsIn } from "./pool.ts";
import { rebuildPostings } from "./postings.ts";
import { Reader } from "./reader.ts";
import { FORMAT, requireFactsFormat } from "./schema.ts";
import { type Query, Server } from "./server.ts";
import { openAccount, reading, writing } from "./transactions.ts";
import { beginReindex, checkEmbedder, putVectors, unembedded } from "./vectors.ts";
import { writeMemories } from "./write.ts";

/** Opens a store in a PostgreSQL database with pgvector, and creates its tables if need be. */
export async function openPostgresStore(options: PostgresOptions): Promise<Store> {
  const { url, pool: lent, schema, cacheBytes } = checkOptions(options);
  const secrets = url === undefined ? [] : secretsIn(url);
  const server = new Server(lent ?? (await createPool(url!)), { secrets, ownsPool: !lent });
  try {
    server.schemas = await findSchemas(server, schema);
    const opened = await migrate(server);
    if (opened.analyser !== ANALYSER_ID) await rebuildPostings(server, { force: false });
    return await erasingExpired(storeOn(server, opened, new Reader(server, cacheBytes)), () => sweep(server));
  } catch (error) {
    await server.close();
    throw error;
  }
}

function storeOn(server: Server, opened: Opened, reader: Reader): Store {
  /** For one statement. Tables that were opened in an older format may have been upgraded since. */
  const withFormat = <T>(work: (query: Query, format: number) => Promise<T>): Promise<T> =>
    opened.format === FORMAT ? work(server.query, FORMAT) : reading(server, (query, { format }) => work(query, format));

  return {
    // On older tables too: the owner may upgrade them at any moment, and callers must then take care of facts.
    supports: ["expiry", "facts"],

    write: (user, write) =>
      writing(server, async (query, { analyser, format }) => {
        // During a rolling upgrade, this tells the next server that opens the store to look for our postings.
        if (analyser !== ANALYSER_ID && analyser !== "") await query("UPDATE memlab_settings SET analyser = ''");
        return writeMemories(query, user, write, format);
      }),

    forget: (user, conditions) =>
      writing(server, (query, { format }) => forgetMemories(query, user, conditions, format)),

    forgetKeys: (user, keys) => writing(server, (query, { format }) => forgetMemories(query, user, { keys }, format)),

    read: (scope, use) => reader.read([scope], ([corpus]) => use(corpus!)),

    readMany: (scopes, use) => reader.read(scopes, use),

    list(scope, page) {
      const work = (query: Query, format: number): Promise<Page> => {
        // `learn` begins by asking what is left to learn from. Refusing here spares it a call to the model.
        if (scope.learnt === false && !opened.mayOnlyRead) requireFactsFormat(format, "learn");
        return list(query, scope, page, format);
      };
      return isLookup(scope) ? reading(server, (query, { format }) => work(query, format)) : withFormat(work);
    },

    speakers: async (user) =>
      (await reader.cachedSpeakers(user)) ?? withFormat((query, format) => speakers(query, user, format)),

    ledger: (user, session) => findLedger(server.query, user, session),

    ledgers: (user) => listLedgers(server.query, user),

    putLedger: (user, ledger) =>
      writing(server, async (query) => {
        const session = parseFingerprint(ledger.fingerprint).toString("hex");
        const { owner } = await openAccount(query, keyOf(user));
        await advanceLedger(query, owner, session, ledger);
      }),

    stats: (user) => reading(server, (query, settings) => stats(query, settings, user)),

    checkEmbedder: (embedder) => reading(server, (query, settings) => checkEmbedder(query, settings, embedder)),

    unembedded: (user, limit) => withFormat((query, format) => unembedded(query, user, limit, format)),

    putVectors: (user, embedder, embedded) =>
      writing(server, (query, settings) => putVectors(query, settings, { user, embedder, embedded })),

    async reindex(embedder, embedAll) {
      await rebuildPostings(server, { force: true });
      if (embedder === undefined) return;
      await writing(server, (query) => beginReindex(query, embedder));
      await embedAll();
      await server.query("UPDATE memlab_settings SET reindexing = false WHERE embedder = $1", [embedder]);
    },

    close: () => server.close().finally(() => reader.clear()),
  };
}
