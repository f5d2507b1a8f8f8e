import type { Ref } from "@agent-memlab/core";
import { batchesOf, pacedEach } from "../../pace.ts";
import { ENTRY_COLUMNS, type EntryRow, toEntry } from "../entries.ts";
import { lookupEachSql } from "../lookups.ts";
import { FACTS_FORMAT } from "../schema.ts";
import type { Query } from "../server.ts";
import { type CachedMemory, rowBytes } from "./cached-memory.ts";
import { UserIndex } from "./user-index.ts";
import { readMemoryVersions, type UserVersion } from "./versions.ts";

const PAGE = 1000;

/** One user, in one transaction's snapshot. */
export type UserSource = { query: Query; owner: string; format: number; version: UserVersion };

async function readPage(source: UserSource, refs: Ref[], versions: ReadonlyMap<Ref, number>): Promise<CachedMemory[]> {
  const rows = await source.query<EntryRow & { learnt: boolean }>(
    `SELECT ${ENTRY_COLUMNS}, ${source.format < FACTS_FORMAT ? "FALSE AS learnt" : "learnt"}
     FROM ${lookupEachSql("ref", "$2::integer[]")} AS m`,
    [source.owner, refs],
  );
  return rows.map((row) =>
    Object.assign(toEntry(row), { learnt: row.learnt, version: versions.get(row.ref)!, entry: undefined }),
  );
}

/**
 * Brings an index to the source's version by fetching the memories that differ, or makes a new one.
 * Before it takes in a page, it asks `reserve` for the bytes that it expects to end with, and gives up if refused.
 */
export async function load(
  source: UserSource,
  old: UserIndex | undefined,
  reserve: (bytes: number) => boolean,
): Promise<UserIndex | undefined> {
  const versions = await readMemoryVersions(source.query, source.owner);
  old?.beginUpdate(versions);
  // Starting again is what clears the postings of memories that have gone.
  const index = old && old.emptySlots <= versions.size ? old : new UserIndex(source.version.serverStart);

  const missing = [...versions.keys()].filter((ref) => !index.has(ref));
  let pagesLeft = missing.length / PAGE;
  for (const refs of batchesOf(missing, PAGE)) {
    const page = await readPage(source, refs, versions);
    const pageBytes = page.reduce((sum, row) => sum + rowBytes(row), 0);
    const expected = pageBytes * Math.max(1, pagesLeft--);
    if (!reserve(index.bytes + expected)) index.dropEntries();
    if (!reserve(index.bytes + expected)) return undefined;
    await pacedEach(page, (row) => index.add(row));
  }
  index.endUpdate(source.version);
  return index;
}
