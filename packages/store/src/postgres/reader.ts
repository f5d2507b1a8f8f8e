import type { Corpus, ReadScope } from "@agent-memlab/core";
import { UserCache } from "./cache/user-cache.ts";
import type { UserIndex } from "./cache/user-index.ts";
import { OLDEST_CACHED_FORMAT, readUserVersions } from "./cache/versions.ts";
import { keyOf } from "./keys.ts";
import type { StoreSettings } from "./schema.ts";
import type { Query, Server } from "./server.ts";
import { Snapshot } from "./snapshot.ts";
import { reading } from "./transactions.ts";
import { checkDimensions, checkEmbedder } from "./vectors.ts";

type Use<T> = (corpora: Corpus[]) => Promise<T>;

const hasSameEmbedder = (scope: ReadScope, { embedder }: StoreSettings): boolean =>
  (scope.embedder ?? embedder) === embedder;

const dimensionsFor = (scope: ReadScope, settings: StoreSettings): number | null =>
  hasSameEmbedder(scope, settings) ? settings.dimensions : null;

function corpusOf(index: UserIndex, scope: ReadScope, settings: StoreSettings): Corpus {
  const { search, around } = index.corpus(scope);
  return {
    async search(asked) {
      checkDimensions(dimensionsFor(scope, settings), asked.vectors);
      return search(asked);
    },
    around,
  };
}

/** Answers a read from the cache once the server has said that the cache is current, and otherwise on the server. */
export class Reader {
  readonly #server: Server;
  readonly #cache: UserCache;

  constructor(server: Server, cacheBytes: number) {
    this.#server = server;
    this.#cache = new UserCache(cacheBytes);
  }

  async read<T>(scopes: readonly ReadScope[], use: Use<T>): Promise<T> {
    const owners = scopes.map(({ user }) => keyOf(user));
    try {
      const cached = await this.#ifCurrent(owners, (indexes, settings) =>
        // Whether another embedder is allowed depends on every user's vectors.
        scopes.every((scope) => settings.embedder === null || hasSameEmbedder(scope, settings))
          ? scopes.map((scope, n) => corpusOf(indexes[n]!, scope, settings))
          : undefined,
      );
      return await (cached ? use(cached) : this.#readInTransaction(scopes, use));
    } finally {
      for (const owner of owners) this.#cache.weigh(owner);
    }
  }

  cachedSpeakers(user: string): Promise<readonly string[] | undefined> {
    return this.#ifCurrent([keyOf(user)], ([index]) => [...index!.speakers()]);
  }

  clear(): void {
    this.#cache.clear();
  }

  /** One statement, and no transaction. `take` runs at once, before another read can update an index. */
  async #ifCurrent<T>(
    owners: string[],
    take: (indexes: UserIndex[], settings: StoreSettings) => T,
  ): Promise<T | undefined> {
    const indexes = owners.flatMap((owner) => this.#cache.get(owner) ?? []);
    if (indexes.length < owners.length) return undefined;
    const { settings, versions } = await readUserVersions(this.#server.query, owners);
    return indexes.every((index, n) => index.isAt(versions[n])) ? take(indexes, settings) : undefined;
  }

  #readInTransaction<T>(scopes: readonly ReadScope[], use: Use<T>): Promise<T> {
    return reading(this.#server, async (query, settings) => {
      const corpora: Corpus[] = [];
      for (const scope of scopes) {
        if (scope.embedder !== undefined) await checkEmbedder(query, settings, scope.embedder);
        const cached = await this.#updated(query, scope, settings);
        corpora.push(cached ?? new Snapshot(query, scope, dimensionsFor(scope, settings), settings.format));
      }
      return use(corpora);
    });
  }

  async #updated(query: Query, scope: ReadScope, settings: StoreSettings): Promise<Corpus | undefined> {
    const owner = keyOf(scope.user);
    if (settings.format < OLDEST_CACHED_FORMAT || !this.#cache.admits(owner)) return undefined;
    const [version] = (await readUserVersions(query, [owner])).versions;
    if (version) await this.#cache.update({ query, owner, format: settings.format, version });
    const index = this.#cache.get(owner);
    return index?.isAt(version) ? corpusOf(index, scope, settings) : undefined;
  }
}
