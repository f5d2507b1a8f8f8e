import { setImmediate } from "node:timers/promises";
import { type Corpus, dot, type Entry, type Found, type Ref, type Search } from "@agent-memlab/core";
import { otherDimensions } from "../errors.ts";
import type { Row } from "../resident/catalog.ts";
import { Podium } from "../resident/podium.ts";
import type { View } from "../resident/view.ts";
import type { Connection } from "./connection.ts";
import type { SqliteFile } from "./file.ts";
import type { Replica } from "./replica.ts";
import { toBytes } from "./vectors.ts";

/** Up to this many numbers in all, comparing the query with every vector is as quick as any shortcut. */
const EXACT_SEARCH_FLOATS = 2_000_000;
/** The first shortlist, as a multiple of the refs wanted. */
const SHORTLIST_FACTOR = 3;

/** Something that a snapshot had yet to read from the file has been replaced or forgotten. */
export class Overtaken extends Error {}

/**
 * One user's memories at one moment. It holds no lock, so a slow reader delays no writer and no erasure.
 * The price is that it can be overtaken, and the read must then start again.
 */
export class Snapshot implements Corpus {
  readonly view: View;
  readonly #file: SqliteFile;
  readonly #replica: Replica;
  readonly #dimensions: number;

  constructor(file: SqliteFile, replica: Replica, view: View, dimensions: number) {
    this.view = view;
    this.#file = file;
    this.#replica = replica;
    this.#dimensions = dimensions;
  }

  async search({ terms, vectors, slices, limit }: Search): Promise<Found> {
    const { view } = this;
    const { passages, ...totals } = view.totals;
    const nearest: Ref[][] = [];
    for (const vector of vectors) nearest.push(passages === 0 ? [] : await this.#nearest(vector, limit));
    return {
      ...totals,
      postings: terms.map((term) => view.postings(term)),
      nearest,
      slices: slices.map((slice) => view.slice(slice, limit)),
    };
  }

  around(refs: readonly Ref[], radius: number): Promise<Entry[]> {
    return this.#entries(this.view.around(refs, radius));
  }

  /** Fresh copies, which the caller may change. */
  async load(rows: readonly Row[]): Promise<Entry[]> {
    const loaded = await this.#read((db) => this.#replica.load(db, rows));
    if (loaded.size < rows.length) throw new Overtaken();
    return rows.map((row) => loaded.get(row)!);
  }

  async #entries(rows: readonly Row[]): Promise<Entry[]> {
    const cached = rows.map((row) => row.entry);
    if (!cached.includes(undefined)) return cached as Entry[];
    const missing = rows.filter((row) => !row.entry);
    const loaded = await this.load(missing);
    for (const [i, row] of missing.entries()) this.#replica.keep(row, loaded[i]!);
    let next = 0;
    return cached.map((entry) => entry ?? loaded[next++]!);
  }

  async #nearest(query: Float32Array, limit: number): Promise<Ref[]> {
    if (query.length !== this.#dimensions) throw otherDimensions(this.#dimensions, query.length);

    if (this.view.totals.passages * query.length > EXACT_SEARCH_FLOATS) {
      while (!this.#replica.isCoded && !(await this.#read((db) => this.#replica.codeVectors(db)))) await setImmediate();
      return this.#read((db) => this.#nearestByShortlist(db, query, limit));
    }
    const podium = new Podium(limit);
    for (const { ref, vectors } of await this.#entries(this.view.embedded)) {
      for (const vector of vectors) podium.offer(ref, dot(query, vector));
    }
    return podium.refs;
  }

  /** Measures the most promising vectors exactly, and goes deeper until doing so has stopped changing the answer. */
  #nearestByShortlist(db: Connection, query: Float32Array, limit: number): Ref[] {
    const { signBits, catalog, user } = this.#replica;
    const podium = new Podium(limit);
    const bytes = toBytes(query);
    for (const shortlist of signBits?.shortlists(query, this.view.visible, SHORTLIST_FACTOR * limit) ?? []) {
      const before = new Set(podium.refs);
      for (const { slot, index } of shortlist) {
        const { ref, version } = catalog.rows[slot]!;
        // The distance to a vector of zeros is NULL.
        const similarity = db.value<number>(
          `SELECT 1 - coalesce(vec_distance_cosine(substr(bytes, ?, ?), ?), 1)
           FROM memories JOIN vault ON cell = vectors_cell WHERE user = ? AND ref = ? AND version = ?`,
          ...[1 + index * bytes.length, bytes.length, bytes, user, ref, version],
        );
        if (similarity === undefined) throw new Overtaken();
        podium.offer(ref, similarity);
      }
      if (before.size === limit && podium.refs.every((ref) => before.has(ref))) break;
    }
    return podium.refs;
  }

  #read<T>(work: (db: Connection) => T): Promise<T> {
    return this.#file.read((db) => {
      const { user, epoch } = this.#replica;
      if (db.value("SELECT epoch FROM users WHERE user = ?", user) !== epoch) throw new Overtaken();
      return work(db);
    });
  }
}
