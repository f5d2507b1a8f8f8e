// The contract and the tests of erasure again, with segments of three memories and readers that keep loading them.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, describe, expect, it, vi } from "vitest";
import { storeContract } from "../src/contract/store-contract.ts";
import { openSqliteStore } from "../src/index.ts";
import "./sqlite-erasure.test.ts";
import { day, embed, listAll, openSqlite, put, range, search, tempPath } from "./support/helpers.ts";
import { noise } from "./support/noise.ts";

const { mostChanges } = vi.hoisted(() => ({ mostChanges: vi.fn(() => 2) }));
vi.mock("../src/sqlite/sizes.ts", () => ({ STEP: 3, SEGMENT_WEIGHT: 3, weightOf: () => 1, mostChanges }));

describe("SQLite with small segments", () => {
  const folder = mkdtempSync(join(tmpdir(), "memlab-contract-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  storeContract({ describe, it, open: (name) => openSqliteStore({ path: join(folder, `${name}.db`) }) });
});

it("a reader that loads while another store writes ends up with what a new reader finds", async () => {
  // So that it never gives up and loads again.
  mostChanges.mockReturnValue(Infinity);
  const id = fc.nat(150).map((n) => `m${n}`);
  const draft = fc.record(
    {
      id,
      text: fc.constantFrom("cat", "dog", "cat dog cat"),
      at: fc.integer({ min: 1, max: 4 }).map(day),
      speaker: fc.constantFrom("A", "B"),
      session: fc.constantFrom("s", "t"),
      key: fc.constantFrom("k", "A"),
      pinned: fc.constant(true),
      metadata: fc.constantFrom({ n: 1 }, { n: 2, list: [1] }),
    },
    { requiredKeys: ["id", "text"], noNullPrototype: true },
  );
  const write = fc.record({ put: fc.array(draft), remove: fc.array(id), learnt: fc.array(id) });
  const path = tempPath();
  const writer = await openSqlite(path);
  await put(writer, "u", ...range(150).map((n) => ({ id: `m${n}`, text: "cat" })));

  const asked = {
    terms: ["cat"],
    vectors: [noise(1, 8)],
    slices: [{}, { speaker: "A" }, { pinned: true }],
    limit: 200,
  };
  const scopes = [{}, { asOf: Infinity }, { metadata: { n: 2 } }, { learnt: true }, { sessions: ["s"] }];
  const allOf = (store) => Promise.all(scopes.map((scope) => search(store, { user: "u", ...scope }, asked)));
  let seed = 0;
  for (const writes of fc.sample(fc.array(write, { minLength: 2, maxLength: 4 }), { seed: 1, numRuns: 15 })) {
    const reader = await openSqlite(path);
    const loading = reader.speakers("u");
    for (const changes of writes) {
      await setImmediate();
      await writer.write("u", changes);
    }
    await loading;
    const { memories } = await writer.unembedded("u", 20);
    await embed(writer, "u", Object.fromEntries(memories.map(({ id }) => [id, [[...noise(seed++, 8)]]])));

    const found = await allOf(reader);
    expect(found).toEqual(await allOf(await openSqlite(path)));
    const stored = await listAll(writer, { user: "u", ids: range(151).map((n) => `m${n}`) });
    const cats = stored.filter(({ text }) => text.includes("cat")).map(({ id }) => id);
    expect(Object.keys(found[0].postings[0]).sort()).toEqual(cats.sort());
    expect(found[0].nearest[0]).toHaveLength(stored.length - (await writer.unembedded("u", 1)).total);
  }
});
