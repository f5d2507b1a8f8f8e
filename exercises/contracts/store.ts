import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import type { Contract } from "../../packages/core/test/contract.ts";
import { releaseClock, setClock } from "../../packages/store/src/contract/clock.ts";
import type { Memory } from "../stubs/store.ts";
import { ExpectedStore, histories, MOMENTS, START, USERS } from "./store-model.ts";

/** The exercise's store, whose answers may also come as promises. */
export type AnyStore = {
  add(user: string, memory: Memory): void | Promise<void>;
  read(user: string, asOf?: string): Memory[] | Promise<Memory[]>;
  forget(user: string, ids: string[]): number | Promise<number>;
  close?(): Promise<void>;
};

export type OpenStore = (path: string) => AnyStore | Promise<AnyStore>;

type Trial = {
  store: AnyStore;
  add(user: string, ...memories: Memory[]): Promise<void>;
  texts(user: string, asOf?: string): Promise<string[]>;
  /** Opens a copy of the files, so that nothing which is only in memory can answer. */
  reopen(): Promise<AnyStore>;
  /** Those of the words that are in the bytes of any file that the store has made. */
  onDisk(...words: string[]): string[];
};

/** Gives a check a store in a new folder, and a clock that stands still. */
const withStore = (check: (trial: Trial) => Promise<void>) => async (openStore: OpenStore) => {
  const folder = mkdtempSync(join(tmpdir(), "memlab-exercise-"));
  const opened: AnyStore[] = [];
  const copy = `${folder}-copy`;
  async function openIn(folder: string): Promise<AnyStore> {
    opened.push(await openStore(join(folder, "memories")));
    return opened.at(-1)!;
  }
  const bytes = (): Buffer => Buffer.concat(readdirSync(folder).map((file) => readFileSync(join(folder, file))));

  setClock(Date.parse(START));
  try {
    const store = await openIn(folder);
    await check({
      store,
      async add(user, ...memories) {
        for (const memory of memories) await store.add(user, structuredClone(memory));
      },
      texts: async (user, asOf) => (await store.read(user, asOf)).map(({ text }) => text),
      reopen() {
        cpSync(folder, copy, { recursive: true });
        return openIn(copy);
      },
      onDisk: (...words) => words.filter((word) => bytes().includes(word)),
    });
  } finally {
    for (const store of opened) await store.close?.();
    releaseClock();
    for (const made of [folder, copy]) rmSync(made, { recursive: true, force: true });
  }
};

const month = (number: number): string => new Date(Date.UTC(2025, number - 1)).toISOString();

const leeds = { id: "leeds", text: "I live in Leeds", key: "home", at: month(1) };
const ghent = { id: "ghent", text: "I live in Ghent", key: "home", at: month(3) };
const cello = { id: "cello", text: "I took up the cello", at: month(1) };
const plays = { id: "plays", text: "Plays music", at: month(1), sources: [{ id: "cello", quote: "the cello" }] };

/** Without the fields that are undefined, which a file may or may not keep. */
const plain = (memories: Memory[]): unknown => JSON.parse(JSON.stringify(memories));

export const storeContract: Contract<OpenStore> = {
  "a user reads only their own memories": withStore(async ({ add, texts }) => {
    await add("ann", leeds);
    await add("Ann", cello);
    const advice = 'One memory was added for "ann" and one for "Ann". Read only the rows of the very same name.';
    assert.deepEqual(await texts("ann"), [leeds.text], advice);
    assert.deepEqual(await texts("bob"), [], '"bob" has added nothing, so he has nothing to read.');
  }),

  "ids and keys are each user's own": withStore(async ({ store, add, texts }) => {
    await add("ann", leeds);
    await add("bob", { ...ghent, id: leeds.id });
    assert.deepEqual(await texts("ann"), [leeds.text], "Bob used Ann's id and key, which must change nothing of hers.");
    await store.forget("bob", [leeds.id]);
    assert.deepEqual(
      await texts("ann"),
      [leeds.text],
      "Bob forgot his own memory, and Ann's with the same id went too.",
    );
  }),

  "the latest value of a key is current, whatever the order of adding": withStore(async ({ add, texts }) => {
    await add("ann", ghent, cello, leeds);
    const advice = "Ghent is from March, and Leeds, which was added after it, from January. Compare `at`.";
    assert.deepEqual(await texts("ann"), [ghent.text, cello.text], advice);
    await add("ann", { ...ghent, id: "oslo", text: "I live in Oslo" });
    const tie = "Oslo has the same `at` as Ghent and was added last, so it wins, and stands last.";
    assert.deepEqual(await texts("ann"), [cello.text, "I live in Oslo"], tie);
  }),

  "asOf gives what was current then": withStore(async ({ add, texts }) => {
    await add("ann", leeds, ghent);
    const advice = "As of February, Leeds was current. Keep old values, and apply `asOf` before you pick the latest.";
    assert.deepEqual(await texts("ann", month(2)), [leeds.text], advice);
    assert.deepEqual(await texts("ann", ghent.at), [ghent.text], "A memory counts from the very moment of its `at`.");
    await add("ann", { ...leeds, id: "oslo", text: "I live in Oslo", at: month(12) });
    assert.deepEqual(await texts("ann"), ["I live in Oslo"], "Without `asOf`, even a memory from the future counts.");
  }),

  "a known id is replaced in its place": withStore(async ({ add, texts }) => {
    await add("ann", leeds, cello, cello, { ...leeds, text: "I live in York" });
    const advice = "The first memory was added again with another text, and the second with the same. One id, one row.";
    assert.deepEqual(await texts("ann"), ["I live in York", cello.text], advice);
    await add("ann", { ...cello, at: month(5) });
    const moved = "The cello was added again with the same text, but dated May. That replaces it too.";
    assert.deepEqual(await texts("ann", month(2)), ["I live in York"], moved);
  }),

  "forgetting the latest value makes the one before it current": withStore(async ({ store, add, texts }) => {
    await add("ann", leeds, ghent);
    assert.equal(await store.forget("ann", []), 0, "An empty list of ids names nothing, so nothing is deleted.");
    const count = await store.forget("ann", [ghent.id, "unknown"]);
    assert.equal(count, 1, "Of the two ids, one was not stored. Count what was deleted.");
    assert.deepEqual(await texts("ann"), [leeds.text], "Ghent is forgotten. Work out what is current as you read.");
  }),

  "a fact is stored only if its source holds its quote": withStore(async ({ add, texts }) => {
    await add("ann", cello, { ...plays, sources: [{ id: cello.id, quote: "the viola" }] });
    assert.deepEqual(await texts("ann"), [cello.text], 'The fact quotes "the viola", which its source does not say.');
    await add("bob", plays);
    assert.deepEqual(await texts("bob"), [], "Bob's fact cites an id that only Ann has.");
    await add("ann", { ...plays, sources: [...plays.sources, { id: "unknown", quote: "the cello" }] });
    assert.deepEqual(await texts("ann"), [cello.text], "The fact's second source is not stored. Check every one.");
  }),

  "a fact goes with its source": withStore(async ({ store, add, texts }) => {
    await add("ann", cello, plays, cello, { ...cello, session: "monday" });
    const retry = "The source was added again with the same text, so its fact stays.";
    assert.deepEqual(await texts("ann"), [cello.text, plays.text], retry);
    assert.equal(await store.forget("ann", [cello.id]), 2, "Forgetting the source deletes its fact too. Count both.");
    assert.deepEqual(await texts("ann"), [], "The source is forgotten. Delete each fact that cites it.");

    await add("ann", cello, plays, { ...cello, text: "I never took up the cello" });
    const edit = "The source has another text. It still holds the quote, but the fact may no longer follow.";
    assert.deepEqual(await texts("ann"), ["I never took up the cello"], edit);
  }),

  "a fact needs all of its sources, current or not": withStore(async ({ store, add, texts }) => {
    await add("ann", leeds, ghent, cello, { ...plays, sources: [...plays.sources, { id: leeds.id, quote: "Leeds" }] });
    const superseded = "The fact cites Leeds, which Ghent has superseded. It is still stored, so it can be a source.";
    assert.deepEqual(await texts("ann"), [ghent.text, cello.text, plays.text], superseded);
    await store.forget("ann", [leeds.id]);
    const advice = "Leeds, the second of the fact's two sources, is forgotten. Losing either is enough.";
    assert.deepEqual(await texts("ann"), [ghent.text, cello.text], advice);
  }),

  "what is forgotten is nowhere on the disk": withStore(async ({ store, add, onDisk }) => {
    await add("ann", leeds, { ...cello, text: "I took up the tuba" }, cello, plays);
    await store.forget("ann", [cello.id]);
    const advice =
      "These words of a forgotten memory, its earlier version or its fact are still on the disk. Delete them.";
    assert.deepEqual(onDisk("the cello", "the tuba", plays.text), [], advice);
  }),

  "a memory expires by the clock, and takes its facts with it": withStore(async ({ store, add, texts }) => {
    const expiresAt = new Date(Date.parse(START) + 1000).toISOString();
    await add("ann", leeds, { ...ghent, expiresAt }, { ...cello, expiresAt }, plays);
    assert.deepEqual(await texts("ann"), [ghent.text, cello.text, plays.text], "Nothing expires for another second.");
    setClock(Date.parse(expiresAt));
    const advice =
      "The clock has reached the `expiresAt` of Ghent and the cello. Treat both as forgotten, before all else.";
    assert.deepEqual(await texts("ann", month(4)), [leeds.text], advice);
    assert.equal(await store.forget("ann", [ghent.id]), 0, "What has expired is gone already, so it is not counted.");
  }),

  "what has expired is erased by the next write": withStore(async ({ add, onDisk }) => {
    const expiresAt = new Date(Date.parse(START) + 1000).toISOString();
    await add("ann", { ...cello, expiresAt }, plays);
    setClock(Date.parse(expiresAt));
    await add("ann", leeds);
    const advice = "The cello expired, and then Leeds was added. Hiding is not enough: save without it and its fact.";
    assert.deepEqual(onDisk("the cello", plays.text), [], advice);
  }),

  "a store that is opened later has every memory, whole": withStore(async ({ add, reopen }) => {
    const turns = Array.from({ length: 120 }, (_, n) => ({
      id: `${120 - n}`,
      text: 'She said "ça va",\nand left.',
      at: month(1),
      speaker: "Ann",
      session: "monday",
    }));
    const memories = [{ ...leeds, expiresAt: "2999-01-01T00:00:00.000Z" }, cello, plays, ...turns];
    await add("ann", ...memories);
    const read = await (await reopen()).read("ann");
    assert.equal(read.length, memories.length, "A store on a copy of the file should read all that the first added.");
    for (const [place, memory] of memories.entries())
      assert.deepEqual(plain([read[place]!]), [memory], "Return each memory as it was added, and in its place.");
  }),

  async "the promises hold after any run of calls"(openStore) {
    const property = fc.asyncProperty(histories, (steps) =>
      withStore(async ({ store, add, reopen }) => {
        const expected = new ExpectedStore();
        async function compare(from: AnyStore, user: string, asOf?: string): Promise<void> {
          const named = (memories: Memory[]): string[] => memories.map(({ id, text }) => `${id}: ${text}`);
          const advice = `read("${user}"${asOf ? `, "${asOf}"` : ""}) is wrong. Follow the calls below on paper.`;
          assert.deepEqual(named(await from.read(user, asOf)), named(expected.read(user, asOf)), advice);
        }

        for (const step of steps) {
          if (step.call === "clock") setClock(Date.parse(step.now));
          else if (step.call === "read") await compare(store, step.user, step.asOf);
          else if (step.call === "add") {
            await add(step.user, step.memory);
            expected.add(step.user, step.memory);
          } else {
            const advice = "The count from a forget is wrong. Count the user's memories that it deletes, each once.";
            assert.equal(await store.forget(step.user, [...step.ids]), expected.forget(step.user, step.ids), advice);
          }
        }
        for (const user of USERS) await compare(store, user);
        const later = await reopen();
        for (const asOf of MOMENTS) await compare(later, "ann", asOf);
      })(openStore),
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  },
};
