import { storeClosed } from "../errors.ts";
import { TaskQueue } from "../task-queue.ts";
import { explain } from "./errors.ts";
import type { Client, Pool } from "./pool.ts";
import { qualify, type Schemas } from "./qualify.ts";

/** One round trip. Of several statements, which then take no values, it returns the rows of the last. */
export type Query = <Row>(sql: string, values?: unknown[]) => Promise<Row[]>;

// `pg` reports a lost connection twice: to the query, and as an event that ends the process unless someone listens.
const ignore = (): void => {};

/** Runs transactions on a pool, and turns whatever the driver throws into a `MemlabError`. */
export class Server {
  /** Set once, as the store opens. Every statement after that is qualified with them. */
  schemas: Schemas | undefined;
  readonly #pool: Pool;
  readonly #secrets: readonly string[];
  readonly #running = new Set<Promise<unknown>>();
  readonly #ownsPool: boolean;
  #closing: Promise<void> | undefined;

  constructor(pool: Pool, { secrets, ownsPool }: { secrets: readonly string[]; ownsPool: boolean }) {
    this.#pool = pool;
    this.#secrets = secrets;
    this.#ownsPool = ownsPool;
    pool.on("error", ignore);
  }

  /** A single statement needs no transaction around it. */
  readonly query: Query = <Row>(sql: string, values?: unknown[]) =>
    this.#track(this.#withClient((query) => query<Row>(sql, values)));

  /** `begin` opens the transaction, and the rows of its last statement go to `work`. */
  transaction<Row, T>(begin: string, work: (query: Query, rows: Row[]) => Promise<T>): Promise<T> {
    return this.#track(
      this.#withClient(async (query) => {
        try {
          const result = await work(query, await query<Row>(begin));
          await query("COMMIT");
          return result;
        } catch (error) {
          await query("ROLLBACK").catch(ignore);
          throw error;
        }
      }),
    );
  }

  /** Lets the calls under way finish. A pool that was lent is left as it was found. */
  close(): Promise<void> {
    this.#closing ??= Promise.allSettled(this.#running).then(async () => {
      if (this.#ownsPool) await this.#pool.end();
      else this.#pool.off("error", ignore);
    });
    return this.#closing;
  }

  #track<T>(call: Promise<T>): Promise<T> {
    this.#running.add(call);
    return call.finally(() => this.#running.delete(call));
  }

  async #withClient<T>(work: (query: Query) => Promise<T>): Promise<T> {
    if (this.#closing) throw storeClosed();
    const client: Client = await this.#pool.connect().catch((error) => {
      throw explain(error, this.#secrets);
    });
    let failed = false;
    let released = false;
    const send: Query = async <Row>(sql: string, values?: unknown[]) => {
      // By now the connection may be inside someone else's transaction.
      if (released) throw storeClosed();
      const results = await client.query(this.schemas ? qualify(sql, this.schemas) : sql, values).catch((error) => {
        failed = true;
        throw explain(error, this.#secrets);
      });
      return ([results].flat().at(-1) as { rows: Row[] }).rows;
    };
    // A ranker may search several times at once, and `pg` has deprecated its own queue for a connection that is busy.
    const queries = new TaskQueue();
    client.on("error", ignore);
    try {
      return await work((sql, values) => queries.run(() => send(sql, values)));
    } finally {
      released = true;
      // A connection on which anything failed is not trusted again.
      client.release(failed);
      client.off("error", ignore);
    }
  }
}
