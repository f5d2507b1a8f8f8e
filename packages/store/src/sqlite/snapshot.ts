import { setImmediate } from "node:timers/promises";
import { type Corpus, type Entry, type Found, type Memory, memoise, type Ref, type Search } from "@agent-memlab/core";
import { otherDimensions } from "../errors.ts";
import type { Row } from "../resident/catalog.ts";
import { nearestOf, Podium } from "../resident/podium.ts";
import type { View } from "../resident/view.ts";
import type { Connection } from "./connection.ts";
import type { SqliteFile } from "./file.ts";
import type { Replica } from "./replica.ts";
import type { Account } from "./users.ts";

/** Up to this many numbers in all, comparing the query with every vector is as quick as any shortcut. */
const EXACT_SEARCH_FLOATS = 1_000_000;
/** The first shortlist, as a multiple of the refs wanted. */
const SHORTLIST_FACTOR = 3;
/** When doubling the shortlist changes no more of the answer than this, what lies beyond would change far less. */
const SETTLED_SHARE = 1 / 40;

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
    for (const vector of vectors) nearest.push(passages === 0 ? [] : await this.#nearestOnce(vector, limit));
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
  memoriesOf(rows: readonly Row[]): Promise<Memory[]> {
    return this.#read((db) => this.#replica.memoriesOf(db, this.#stillThere(rows)));
  }

  async #entries(rows: readonly Row[]): Promise<Entry[]> {
    const cached = rows.map((row) => row.entry);
    if (!cached.includes(undefined)) return cached as Entry[];
    const missing = rows.filter((row) => !row.entry);
    return this.#read((db) => {
      const loaded = this.#replica.entriesOf(db, this.#stillThere(missing));
      for (const [i, row] of missing.entries()) this.#replica.keep(row, loaded[i]!);
      let next = 0;
      return cached.map((entry) => entry ?? loaded[next++]!);
    });
  }

  /** Ranking asks for the same few vectors at every recall, to find what people say of themselves. */
  async #nearestOnce(query: Float32Array, limit: number): Promise<Ref[]> {
    const answers = answersIn(this.view)(query);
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

    if (this.view.totals.passages * query.length <= EXACT_SEARCH_FLOATS) {
      return nearestOf(await this.#entries(this.view.embedded), query, limit);
    }
    while (!this.#replica.isCoded && !(await this.#read((db) => this.#replica.codeVectors(db)))) await setImmediate();
    return this.#read((db) => this.#nearestByShortlist(db, query, limit));
  }

  /** Measures the most promising vectors exactly, and goes deeper until doing so has stopped changing the answer. */
  #nearestByShortlist(db: Connection, query: Float32Array, limit: number): Ref[] {
    const { signBits, roughVectors, catalog } = this.#replica;
    if (!signBits) return [];
    const podium = new Podium(limit);
    const ceilingAt = roughVectors.ceilings(query);
    for (const shortlist of signBits.shortlists(query, this.view.visible, SHORTLIST_FACTOR * limit)) {
      const before = new Set(podium.refs);
      const hopefuls = shortlist
        .map((place) => ({ place, ceiling: ceilingAt(place) }))
        .filter(({ ceiling }) => podium.admits(ceiling))
        .sort((a, b) => b.ceiling - a.ceiling);
      for (const { place, ceiling } of hopefuls) {
        if (!podium.admits(ceiling)) break;
        const passage = signBits.passageAt(place);
        const [row] = this.#stillThere([catalog.rows[passage.slot]!]);
        podium.offer(row!.ref, this.#replica.similarity(db, query, passage));
      }
      const newcomers = podium.refs.filter((ref) => !before.has(ref)).length;
      if (before.size === limit && newcomers <= SETTLED_SHARE * limit) break;
    }
    return podium.refs;
  }

  #stillThere(rows: readonly Row[]): readonly Row[] {
    if (!rows.every((row) => this.#replica.catalog.isLive(row))) throw new Overtaken(this);
    return rows;
  }

  /** Brings the replica up to date first, since that is how it learns which of its rows are dead. */
  #read<T>(work: (db: Connection) => T): Promise<T> {
    const replica = this.#replica;
    return this.#file.read((db) => {
      const { epoch, revision } = db.get<Account>("SELECT epoch, revision FROM users WHERE user = ?", replica.user)!;
      if (epoch !== replica.epoch || !replica.catchUp(db, revision)) throw new Overtaken(this);
      return work(db);
    });
  }
}
