import { timeOf } from "@agent-memlab/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arrayStore } from "../../../compat/0.1.0/array-store.ts";
import { day, openSqlite, range } from "../../store/test/support/helpers.ts";
import { openPostgres, postgresSetting, usePostgres } from "../../store/test/support/postgres.ts";
import { open } from "./chat/chat.ts";

const user = "ann";
const idsOf = (memories) => memories.map(({ id }) => id);

function behavesOn(newStore, { hasKeywordIndex = true } = {}) {
  const opened = async () => (await open({ path: undefined, store: await newStore() })).memory;

  test.runIf(hasKeywordIndex)(
    "words narrow the pages to memories that have them all, across ties in time",
    async () => {
      const memory = await opened();
      const texts = ["We moved house", "The house is cold", "Moving day", "Houses: moving them"];
      const drafts = range(20).map((i) => ({ id: `${i}`, text: texts[i % 4], at: day(1 + (i % 3)) }));
      await memory.add(drafts, { user });
      const options = { user, order: "newest" } as const;
      const wanted = idsOf((await memory.list(options)).memories).filter((id) => [0, 3].includes(id % 4));

      const found = [];
      let cursor: string | undefined;
      do {
        const page = await memory.list({ ...options, words: "move the HOUSE", limit: 3, cursor });
        found.push(...idsOf(page.memories));
        cursor = page.cursor;
      } while (cursor);
      expect([found, found.length]).toEqual([wanted, 10]);
      for (const words of ["house boat", "the", ""]) {
        expect(await memory.list({ ...options, words })).toEqual({ memories: [] });
      }
      await expect(memory.list({ user, words: "house" })).rejects.toMatchObject({
        code: "INVALID_INPUT",
        field: "words",
      });
    },
  );

  test("keyed lists only memories with a key, or says that the store cannot", async () => {
    const store = await newStore();
    const { memory } = await open({ path: undefined, store });
    const homes = [1, 2].map((n) => ({ id: `home ${n}`, text: `Home ${n}`, key: "home", at: day(n) }));
    await memory.add([...homes, { text: "No key" }], { user });
    const listed = async (options) => idsOf((await memory.list({ user, keyed: true, ...options })).memories);
    if (!store.supports) return expect(listed({})).rejects.toMatchObject({ code: "STORE_UNSUPPORTED" });
    expect(await listed({})).toEqual(["home 1", "home 2"]);
    expect(await listed({ order: "newest", asOf: day(9) })).toEqual(["home 2"]);
  });

  test("pages and sessions agree with sorting everything", async () => {
    const memory = await opened();
    const draft = fc.record(
      { at: fc.integer({ min: 1, max: 4 }).map(day), session: fc.constantFrom("a", "b", "c", "d") },
      { requiredKeys: [] },
    );
    let users = 0;
    const property = fc.asyncProperty(
      fc.array(draft, { maxLength: 30, size: "max" }),
      fc.integer({ min: 1, max: 5 }),
      async (drafts, limit) => {
        const user = `user ${users++}`;
        await memory.add(
          drafts.map((it, i) => ({ ...it, id: `${i}`, text: `note ${i}` })),
          { user },
        );
        const expected = (await memory.list({ user })).memories.sort((a, b) => timeOf(a) - timeOf(b)).reverse();
        const listed = [];
        let cursor: string | undefined;
        do {
          const page = await memory.list({ user, order: "newest", limit, cursor });
          listed.push(...page.memories);
          cursor = page.cursor;
          expect(cursor !== undefined).toBe(listed.length < expected.length);
        } while (cursor);
        expect(listed).toEqual(expected);

        const sessions = await memory.sessions({ user });
        expect(sessions.map(({ session }) => session)).toEqual([
          ...new Set(expected.flatMap((it) => it.session ?? [])),
        ]);
        expect(await memory.sessions({ user, limit })).toEqual(sessions.slice(0, limit));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test("writes between pages neither repeat a memory nor hide one", async () => {
    const memory = await opened();
    await memory.add(
      range(6).map((i) => ({ id: `${i}`, text: "note", at: day(5) })),
      { user },
    );
    const first = await memory.list({ user, order: "newest", limit: 2 });
    expect(idsOf(first.memories)).toEqual(["5", "4"]);
    await memory.forget({ user, ids: ["4", "2"] });
    const later = [
      ["newer", 9],
      ["tied", 5],
      ["older", 1],
      ["1", 5],
    ] as const;
    await memory.add(
      later.map(([id, n]) => ({ id, text: "later", at: day(n) })),
      { user },
    );
    const rest = await memory.list({ user, order: "newest", cursor: first.cursor });
    expect(idsOf(rest.memories)).toEqual(["3", "1", "0", "older"]);
  });

  test("a session gives its span, its size and how the person opened it", async () => {
    const memory = await opened();
    await memory.add(
      [
        { session: "trip", speaker: "assistant", text: "How can I help?", at: day(1) },
        { session: "trip", speaker: "user", text: "Plan a week\n in Crete", at: day(2) },
        { session: "tax", speaker: "Ann", text: "🙂".repeat(200), at: day(3) },
        { session: "trip", speaker: "user", text: "Make it two", at: day(4) },
        ...range(150).map((i) => ({ text: `fact ${i}`, at: day(5) })),
      ],
      { user },
    );
    await memory.add({ session: "other", text: "Not hers" }, { user: "bob" });
    const trip = { session: "trip", from: day(1), to: day(4), memories: 3, opening: "Plan a week in Crete" };
    const tax = { session: "tax", from: day(3), to: day(3), memories: 1, opening: `${"🙂".repeat(59)}…` };
    expect(await memory.sessions({ user })).toEqual([trip, tax]);
    expect(await memory.sessions({ user, limit: 1 })).toEqual([trip]);
    expect(await memory.sessions({ user, limit: 1, filter: { speaker: "Ann" } })).toEqual([tax]);
    expect(await memory.sessions({ user, filter: { speaker: "assistant" } })).toEqual([
      { ...trip, to: day(1), memories: 1, opening: "How can I help?" },
    ]);
    expect(await memory.sessions({ user: "nobody", limit: 3 })).toEqual([]);
  });
}

describe("SQLite", () => behavesOn(() => openSqlite(":memory:")));
describe("a store written against the first release", () => behavesOn(arrayStore, { hasKeywordIndex: false }));

const serverUrl = postgresSetting("MEMLAB_TEST_POSTGRES", "the tests of listing newest first on Postgres");
describe.skipIf(!serverUrl)("Postgres", () => {
  const newSchema = usePostgres(serverUrl);
  behavesOn(async () => openPostgres(await newSchema()));
});

test("a page reads about a page of memories, however many share one time", async () => {
  const store = await openSqlite(":memory:");
  let read = 0;
  const counted = (corpus) => ({
    search: (search) => corpus.search(search),
    around(refs, radius) {
      read += refs.length;
      return corpus.around(refs, radius);
    },
  });
  const watched = { ...store, read: (scope, use) => store.read(scope, (corpus) => use(counted(corpus))) };
  const { memory } = await open({ path: undefined, store: watched });
  await memory.add(
    range(1000).map((i) => ({ id: `${i}`, text: "note", at: day(i < 300 ? 1 : 2) })),
    { user },
  );
  const { cursor } = await memory.list({ user, order: "newest", limit: 500 });
  read = 0;
  expect(idsOf((await memory.list({ user, order: "newest", limit: 2, cursor })).memories)).toEqual(["499", "498"]);
  expect(read).toBeLessThanOrEqual(6);
});

test("filters and asOf apply, and what is listed is the caller's to change", async () => {
  const { memory } = await open();
  await memory.add(
    range(4).map((i) => ({ id: `${i}`, text: "note", key: "k", at: day(i + 1), metadata: { i } })),
    { user },
  );
  const newest = async (options) => (await memory.list({ user, order: "newest", ...options })).memories;
  expect(idsOf(await newest({ filter: { from: day(2), to: day(4) } }))).toEqual(["2", "1"]);
  const [current] = await newest({ asOf: day(2) });
  current.metadata.i = 9;
  expect(await newest({ asOf: day(2) })).toMatchObject([{ id: "1", metadata: { i: 1 } }]);
});

test("a cursor of one order is refused by the other", async () => {
  const { memory } = await open();
  await memory.add([{ text: "one" }, { text: "two" }], { user });
  for (const [order, other] of [
    ["stored", "newest"],
    ["newest", "stored"],
  ] as const) {
    const { cursor } = await memory.list({ user, order, limit: 1 });
    await expect(memory.list({ user, order: other, cursor })).rejects.toMatchObject({
      code: "INVALID_INPUT",
      field: "cursor",
    });
  }
});
