import { setImmediate } from "node:timers/promises";
import { type Corpus, type Entry, type Found, type Memory, memoise, type Ref, type Search } from "@agent-memlab/core";
import { otherDimensions } from "../errors.ts";
import type { Slot } from "../resident/catalog.ts";
import { nearestOf } from "../resident/top-scores.ts";
import { mayBeNearest } from "../resident/vectors/search.ts";
import type { View } from "../resident/view.ts";
import type { Connection } from "./connection.ts";
import type { SqliteFile } from "./file.ts";
import type { Replica } from "./replica.ts";
import { versionOf } from "./users.ts";

const MOST_LIMITS = 4;
/** By view, by query, and by limit. */
const answersIn = memoise((_view: View) =>
  memoise((_query: Float32Array) => new Map<number, { query: Float32Array; refs: Ref[] }>()),
);

/** Something that a snapshot had yet to read from the file has been replaced or forgotten. */
export class Overtaken extends Error {
  /** Reads may be nested, and only the one that lent this snapshot can start again. */
  constructor(readonly snapshot: Snapshot) {
    super("A write overtook the snapshot.");
  }
}

/**
 * One user's memories at one moment. It holds no lock, so a slow reader delays no writer and no erasure.
 * The price is that it can be overtaken, and the read must then start again.
 */
export class Snapshot implements Corpus {
  readonly #file: SqliteFile;
  readonly #replica: Replica;
  readonly #view: View;
  readonly #dimensions: number;

  constructor(file: SqliteFile, replica: Replica, view: View, dimensions: number) {
    this.#file = file;
    this.#replica = replica;
    this.#view = view;
    this.#dimensions = dimensions;
  }

  async search(search: Search): Promise<Found> {
    const nearest: Ref[][] = [];
    for (const vector of search.vectors) {
      nearest.push(this.#view.totals.passages === 0 ? [] : await this.#nearestOnce(vector, search.limit));
    }
    return this.#view.found(search, nearest);
  }

  around(refs: readonly Ref[], radius: number): Promise<Entry[]> {
    return this.#entries(this.#view.around(refs, radius));
  }

  /** Fresh copies of the first `limit` memories after a ref, which the caller may change. */
  async after(ref: Ref, limit: number): Promise<{ ref: Ref; memory: Memory }[]> {
    const slots = this.#view.after(ref, limit);
    if (slots.length === 0) return [];
    const memories = await this.#read((db) => this.#replica.memoriesOf(db, this.#stillThere(slots)));
    return slots.map((slot, i) => ({ ref: this.#replica.catalog.columns.refs[slot]!, memory: memories[i]! }));
  }

  async #entries(slots: readonly Slot[]): Promise<Entry[]> {
    const cached = slots.map((slot) => this.#replica.entries.get(slot));
    const missing = slots.filter((_, i) => !cached[i]);
    if (missing.length === 0) return cached as Entry[];
    const loaded = await this.#read((db) => this.#replica.loadEntries(db, this.#stillThere(missing)));
    let next = 0;
    return cached.map((entry) => entry ?? loaded[next++]!);
  }

  /** Ranking asks for the same few vectors at every recall, to find what people say of themselves. */
  async #nearestOnce(query: Float32Array, limit: number): Promise<Ref[]> {
    const answers = answersIn(this.#view)(query);
    // The caller may have filled the same array with other numbers.
    const known = answers.get(limit);
    if (known?.query.every((value, d) => value === query[d])) return [...known.refs];
    const refs = await this.#nearest(query, limit);
    if (answers.size === MOST_LIMITS) answers.clear();
    answers.set(limit, { query: query.slice(), refs: [...refs] });
    return refs;
  }

  async #nearest(query: Float32Array, limit: number): Promise<Ref[]> {
    if (query.length !== this.#dimensions) throw otherDimensions(this.#dimensions, query.length);
    const { vectors } = this.#replica;
    const view = this.#view;
    while (!vectors.isLoaded) {
      await this.#read((db) => vectors.load(db));
      if (!vectors.isLoaded) await setImmediate();
    }
    if (vectors.lost.some((slot) => view.visible[slot] === 1)) throw new Overtaken(this);
    return nearestOf(await this.#entries(mayBeNearest(vectors.pages, query, view, limit)), query, limit);
  }

  #stillThere(slots: readonly Slot[]): readonly Slot[] {
    if (slots.some((slot) => this.#replica.catalog.live[slot] === 0)) throw new Overtaken(this);
    return slots;
  }

  /** Brings the replica up to date first, since that is how it learns which of its rows are dead. */
  #read<T>(work: (db: Connection) => T): Promise<T> {
    const { origin } = this.#replica;
    return this.#file.read((db) => {
      const { epoch, revision } = versionOf(db, origin.user);
      if (epoch !== origin.epoch || !this.#replica.catchUp(db, revision)) throw new Overtaken(this);
      return work(db);
    });
  }
}
