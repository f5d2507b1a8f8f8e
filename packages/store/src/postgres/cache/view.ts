import type { Found, Postings, Ref, Scope, Search, Slice } from "@agent-memlab/core";
import { inScope } from "../../in-scope.ts";
import { nearest } from "./nearest.ts";
import { type Row, refsOf } from "./row.ts";

export type UserScope = Omit<Scope, "user">;

/** The slots that hold each term, once for each time that they hold it. */
export type Occurrences = ReadonlyMap<string, readonly number[]>;

type Totals = Pick<Found, "size" | "meanLength" | "sessionCount">;

/** Sessions are kept by their number, and a session's rows by their position. */
type Places = { byRef: Map<Ref, Row>; bySession: Map<number, (Row | undefined)[]> };

/** Without conditions, only a key or an expiry can hide a row, and the rest are spared the tests. */
function rowsInScope(rows: readonly Row[], scope: UserScope): Row[] {
  const { asOf = Infinity, ...conditions } = scope;
  const hasConditions = asOf !== Infinity || Object.values(conditions).some((value) => value !== undefined);
  const mayBeHidden = (row: Row): boolean => hasConditions || row.keyed || row.expires !== undefined;
  const tested = rows.filter(mayBeHidden).sort((a, b) => a.ref - b.ref);
  return rows.filter((row) => !mayBeHidden(row)).concat(inScope(tested, scope));
}

function totalsOf(rows: readonly Row[]): Totals {
  const sessions = new Set<number>();
  let length = 0;
  for (const row of rows) {
    length += row.length;
    if (row.session !== 0) sessions.add(row.session);
  }
  return { size: rows.length, meanLength: length / (rows.length || 1), sessionCount: sessions.size };
}

function placesOf(rows: readonly Row[]): Places {
  const places: Places = { byRef: new Map(), bySession: new Map() };
  for (const row of rows) {
    places.byRef.set(row.ref, row);
    if (row.session === 0) continue;
    if (!places.bySession.has(row.session)) places.bySession.set(row.session, []);
    places.bySession.get(row.session)![row.position] = row;
  }
  return places;
}

/** The part of a user's index that is in one scope at one moment. Later updates do not show in it. */
export class View {
  readonly #rows: readonly Row[];
  /** Has no row that is out of scope. */
  readonly #bySlot: (Row | undefined)[];
  readonly #occurrences: Occurrences;
  readonly #madeAt = Date.now();
  readonly #nextExpiry: number;
  #totals: Totals | undefined;
  #places: Places | undefined;
  #latestFirst: readonly Row[] | undefined;
  #speakers: readonly string[] | undefined;

  constructor(slots: readonly (Row | undefined)[], occurrences: Occurrences, scope: UserScope) {
    const all = slots.filter((row) => row !== undefined);
    this.#rows = rowsInScope(all, scope);
    this.#bySlot = slots.map(() => undefined);
    for (const row of this.#rows) this.#bySlot[row.slot] = row;
    this.#occurrences = occurrences;
    const sooner = (next: number, { expires = Infinity }: Row): number =>
      expires > this.#madeAt ? Math.min(next, expires) : next;
    this.#nextExpiry = all.reduce(sooner, Infinity);
  }

  isValidAt(now: number): boolean {
    return now >= this.#madeAt && now < this.#nextExpiry;
  }

  get speakers(): readonly string[] {
    this.#speakers ??= [...new Set(this.#rows.map(({ memory }) => memory.speaker))]
      .filter((speaker) => speaker !== undefined)
      .sort();
    return this.#speakers;
  }

  search({ terms, vectors, slices, limit }: Search): Found {
    this.#totals ??= totalsOf(this.#rows);
    return {
      ...this.#totals,
      postings: terms.map((term) => this.#postings(term)),
      nearest: vectors.map((vector) => nearest(this.#rows, vector, limit)),
      slices: slices.map((slice) => this.#slice(slice, slice.pinned ? Infinity : limit)),
    };
  }

  around(refs: readonly Ref[], radius: number): Row[] {
    this.#places ??= placesOf(this.#rows);
    const found = new Set<Row>();
    for (const ref of refs) {
      const centre = this.#places.byRef.get(ref);
      if (!centre) continue;
      found.add(centre);
      const session = this.#places.bySession.get(centre.session) ?? [];
      for (const row of session.slice(Math.max(0, centre.position - radius), centre.position + radius + 1)) {
        if (row) found.add(row);
      }
    }
    return [...found].sort((a, b) => a.ref - b.ref);
  }

  #postings(term: string): Postings {
    const slots = this.#occurrences.get(term) ?? [];
    const [refs, counts, lengths, sessions]: [number[], number[], number[], number[]] = [[], [], [], []];
    for (let i = 0; i < slots.length; i++) {
      const row = this.#bySlot[slots[i]!];
      if (!row) continue;
      let count = 1;
      for (; slots[i + 1] === row.slot; i++) count++;
      refs.push(row.ref);
      counts.push(count);
      lengths.push(row.length);
      sessions.push(row.session);
    }
    return { refs, counts, lengths, sessions };
  }

  #slice({ speaker, period, pinned, keyed }: Slice, limit: number): Ref[] {
    this.#latestFirst ??= this.#rows.toSorted((a, b) => b.time - a.time || b.ref - a.ref);
    const { from, to } = period ?? { from: -Infinity, to: Infinity };
    const found: Row[] = [];
    for (const row of this.#latestFirst) {
      if ((pinned && !row.pinned) || (keyed && !row.keyed)) continue;
      if (found.length >= limit || row.time < from) break;
      if (row.time < to && (speaker === undefined || row.memory.speaker === speaker)) found.push(row);
    }
    return refsOf(found);
  }
}
