import assert from "node:assert/strict";
import { ANALYSER_ID } from "@agent-memlab/core";
import { assertExactly, assertHas, assertSame } from "./assertions.ts";
import { day, holdersOf, listAll, listIds, put, range } from "./calls.ts";
import type { Suite } from "./suite.ts";

const u = { user: "u" };

export function writing({ test, testWith, fresh }: Suite): void {
  test("every field comes back as it went in, awkward characters included", async () => {
    const store = await fresh();
    const long = range(512).reduce((name, i) => name + String.fromCharCode(0x4e00 + ((i * 7919) % 20_000)), "");
    const memory = {
      ...{ id: long, speaker: long, session: long, key: long, pinned: true, at: day(1), storedAt: day(2) },
      text: ` nul \0 \\u0000 "quotes" <|endoftext|> 🐈 東京\r\n${"a".repeat(200_000)}  `,
      metadata: JSON.parse('{"z":"\\u0000","a\\u0000":[1.5,null,{"half":"\\ud83d"}],"__proto__":1,"big":1e300}'),
    };
    await put(store, long, memory);
    const [stored] = await listAll(store, { user: long, metadata: { z: "\0" }, speakers: [long] });
    assertExactly(stored, memory);
    assert.equal(JSON.stringify(stored!.metadata), JSON.stringify(memory.metadata));
    assertSame((await store.unembedded(long, 1)).memories, [memory]);
    assertHas((await store.stats()).users, [{ user: long, memories: 1 }]);
  });

  test("the same write twice changes nothing, not even storedAt", async () => {
    const store = await fresh();
    await put(store, "u", { id: "a", text: "tea", metadata: { x: 1, y: 2 }, storedAt: day(1) });
    const again = await put(store, "u", { metadata: { y: 2, x: 1 }, text: "tea", id: "a" });
    assertSame(again, { added: 0, replaced: 0, unchanged: 1 });
    assertHas(await listAll(store, u), [{ storedAt: day(1) }]);
  });

  test("a known id is replaced in its place, and its old words find nothing", async () => {
    const store = await fresh();
    await put(store, "u", { id: "a", text: "tea" }, { id: "b", text: "milk" });
    const written = await put(store, "u", { id: "a", text: "rum" }, { id: "c", text: "x" }, { id: "c", text: "gin" });
    assertSame(written, { added: 1, replaced: 2, unchanged: 0 });
    assertSame(
      (await listAll(store, u)).map(({ text }) => text),
      ["rum", "milk", "gin"],
    );
    assertSame([await holdersOf(store, u, "tea"), await holdersOf(store, u, "rum")], [[], ["a"]]);
  });

  test("Yes said twice, and facts that differ by a number or a not, are all kept", async () => {
    const store = await fresh();
    const texts = ["Yes", "Yes", "Pay 50", "Pay 500", "I am vegan", "I am not vegan"];
    await put(store, "u", ...texts.map((text, i) => ({ id: `m${i}`, text })));
    assertSame(
      (await listAll(store, { ...u, asOf: Infinity })).map(({ text }) => text),
      texts,
    );
  });

  test("a write that fails part of the way stores nothing", async () => {
    const store = await fresh();
    await put(store, "u", { id: "kept", text: "tea" });
    const drafts = [...range(600).map((i) => ({ id: `m${i}`, text: "tea" })), { id: "bad", text: null as never }];
    await assert.rejects(store.write("u", { remove: ["kept"], put: drafts }));
    assertSame(await holdersOf(store, u, "tea"), ["kept"]);
  });

  test("a ledger takes only the next version, guards its write, and outlives forget", async () => {
    const store = await fresh();
    const write = (version: number, id: string) =>
      store.write("u", { put: [{ id, text: id }], ledger: { session: "s", version, value: id } });
    await assert.rejects(write(2, "early"), { code: "WRITE_CONFLICT" });
    await write(1, "first");
    await assert.rejects(write(1, "rival"), { code: "WRITE_CONFLICT" });
    await write(2, "second");
    assert.equal(await store.forget("u", {}), 2);
    assertSame(await store.ledger("u", "s"), { version: 2, value: "second" });
    assertSame([await store.ledger("u", "t"), await store.ledger("v", "s")], [undefined, undefined]);
  });

  test("forgetting one of two users takes exactly that user's, and counts them", async () => {
    const store = await fresh();
    const drafts = range(700).map((i) => ({ id: `m${i}`, text: `note ${i}`, session: `s${i % 7}` }));
    await put(store, "ann", ...drafts);
    await put(store, "anna", ...drafts);
    assert.equal(await store.forget("ann", { ids: [] }), 0);
    assert.equal(await store.forget("ann", { sessions: ["unknown"] }), 0);
    assert.equal(await store.forget("ann", { ids: ["m0", "m0", "m1"], sessions: ["s0"] }), 1);
    assert.equal(await store.forget("ann", { sessions: ["s0"] }), 99);
    assert.equal(await store.forget("ann", {}), 600);
    assert.equal(await store.forget("nobody", {}), 0);
    assertHas((await store.stats()).users, [{ user: "anna", memories: 700, sessions: 7 }]);
  });

  test("forgetting the newest value of a key makes the one before it current", async () => {
    const store = await fresh();
    await put(store, "u", ...[3, 1, 2].map((n) => ({ id: `day${n}`, text: "city", key: "city", at: day(n) })));
    assertSame(await listIds(store, { ...u, asOf: Infinity }), ["day3"]);
    await store.forget("u", { ids: ["day3"] });
    assertSame(await listIds(store, { ...u, asOf: Infinity }), ["day2"]);
  });

  testWith("forgetKeys")("forgetKeys takes every value of those keys, and nothing else", async () => {
    const store = await fresh();
    const keys = ['a "b"', "7", "7.0", "A", undefined];
    const drafts = range(2500).map((i) => ({ id: `m${i}`, text: "x", key: keys[i % 5], metadata: { key: "7" } }));
    await put(store, "u", ...drafts);
    await put(store, "v", drafts[1]!);
    assertSame([await store.forgetKeys!("u", []), await store.forgetKeys!("u", ["a"])], [0, 0]);
    assert.equal(await store.forgetKeys!("nobody", ["7"]), 0);
    assert.equal(await store.forgetKeys!("u", ['a "b"', "7", "7"]), 1000);
    assertSame(new Set((await listAll(store, u)).map(({ key }) => key)), new Set(keys.slice(2)));
    assertSame(await listIds(store, { user: "v" }), ["m1"]);
  });

  test("pages follow the order of writing, and survive writes between them", async () => {
    const store = await fresh();
    await put(store, "u", ...[..."abcd"].map((id) => ({ id, text: id })));
    const { cursor } = await store.list(u, { limit: 2 });
    await store.forget("u", { ids: ["b"] });
    const { memories, ...rest } = await store.list(u, { limit: 2, cursor });
    assertHas(memories, [{ id: "c" }, { id: "d" }]);
    assertExactly(rest, {});
    await assert.rejects(store.list(u, { limit: 2, cursor: "1; --" }), { code: "INVALID_INPUT" });
  });

  test("stats count each user's memories", async () => {
    const store = await fresh();
    await put(store, "b", { id: "1", text: "x", key: "k", session: "s" }, { id: "2", text: "y", key: "k" });
    await put(store, "a", { id: "1", text: "x" });
    const stats = await store.stats();
    assert.equal(stats.analyser, ANALYSER_ID);
    assert.ok(Number.isInteger(stats.schema), "stats.schema must be a whole number");
    assert.ok(stats.bytes > 0, "stats.bytes must be above 0");
    assertSame(stats.users, [
      { user: "a", memories: 1, sessions: 0, superseded: 0, unembedded: 1 },
      { user: "b", memories: 2, sessions: 1, superseded: 1, unembedded: 2 },
    ]);
    assertSame((await store.stats("nobody")).users, []);
  });

  test("close lets a write finish, can be repeated, and makes later calls fail clearly", async () => {
    const store = await fresh();
    const [written] = await Promise.all([put(store, "u", { id: "a", text: "x" }), store.close(), store.close()]);
    assert.equal(written.added, 1);
    for (const call of [
      () => put(store, "u"),
      () => listAll(store, u),
      () => store.forget("u", {}),
      () => store.stats(),
    ]) {
      await assert.rejects(call(), { code: "STORE_CLOSED" });
    }
  });
}
