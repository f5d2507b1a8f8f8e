import type { Catalog, Slot } from "../resident/catalog.ts";
import { inOwnMemory } from "../resident/vectors/kernels.ts";
import { bytesOf, toVectorPage, type VectorPage } from "../resident/vectors/page.ts";
import type { Connection } from "./connection.ts";
import { vectorsOf } from "./rows.ts";
import { type Segment, segmentOf } from "./segments.ts";
import { STEP } from "./sizes.ts";
import { getTable } from "./tables.ts";

const PAGES_PER_STEP = 32;
/** Each memory for the kernels reserves gigabytes of addresses, so this few are copied at each search instead. */
const FEW_PAGES = 2;
/** A page with fewer passages is made again with the next ones, or a chat would leave a page for each turn. */
const SMALL_PAGE = 32;

/** A segment whose rows are in the catalog, from one slot up to another. */
type Loaded = { segment: Segment; first: Slot; end: Slot };

/** A replica's vectors, read when a search first needs them: from its segments, and for other rows one by one. */
export class ReplicaVectors {
  readonly pages: VectorPage[] = [];
  /** Rows that were dead by the time their vectors were wanted. */
  readonly lost: Slot[] = [];
  bytes = 0;
  readonly #user: number;
  readonly #catalog: Catalog;
  readonly #segments: Loaded[] = [];
  readonly #slots = new Set<Slot>();

  constructor(user: number, catalog: Catalog) {
    this.#user = user;
    this.#catalog = catalog;
  }

  get isLoaded(): boolean {
    return this.#segments.length === 0 && this.#slots.size === 0;
  }

  /** For the rows from `first` to the catalog's end. */
  expectSegment(segment: Segment, first: Slot): void {
    if (segment.vectorsCell !== null) this.#segments.push({ segment, first, end: this.#catalog.size });
  }

  expect(slot: Slot): void {
    this.#slots.add(slot);
  }

  /** Takes one step, in a transaction with which the catalog is up to date. */
  load(db: Connection): void {
    if (this.#segments.length === 0) return void this.#loadRows(db);
    const pages = this.#segments.slice(0, PAGES_PER_STEP).flatMap((segment) => this.#pageOf(db, segment) ?? []);
    for (const page of pages.length > FEW_PAGES ? inOwnMemory(pages) : pages) this.#add(page);
    this.#segments.splice(0, PAGES_PER_STEP);
  }

  /** If the segment has changed since its rows were loaded, they are read one by one instead. */
  #pageOf(db: Connection, { segment, first, end }: Loaded): VectorPage | undefined {
    const now = segmentOf(db, this.#user, segment.lastRef);
    if (now?.lastRef !== segment.lastRef || now.revision !== segment.revision || now.vectorsCell === null) {
      for (let slot = first; slot < end; slot++) if (this.#catalog.columns.passages[slot]! > 0) this.expect(slot);
      return undefined;
    }
    const page = getTable<VectorPage>(db, now.vectorsCell);
    for (let i = 0; i < page.slots.length; i++) page.slots[i]! += first;
    return page;
  }

  #loadRows(db: Connection): void {
    const { live, columns } = this.#catalog;
    const small = this.pages.slice(-1).find(({ slots }) => slots.length < SMALL_PAGE);
    const wanted = [...new Set(small?.slots)];
    let passages = 0;
    for (const slot of this.#slots) {
      wanted.push(slot);
      passages += columns.passages[slot]!;
      if (passages >= STEP) break;
    }
    const slots = wanted.filter((slot) => live[slot] === 1);
    const page = toVectorPage(slots, vectorsOf(db, this.#catalog, slots));

    if (small) this.bytes -= bytesOf(this.pages.pop()!);
    if (page) this.#add(page);
    this.lost.push(...wanted.filter((slot) => live[slot] === 0));
    for (const slot of wanted) this.#slots.delete(slot);
  }

  #add(page: VectorPage): void {
    this.pages.push(page);
    this.bytes += bytesOf(page);
  }
}
