import { LIMITS, RECALL_HEADER, toDraft } from "@agent-memlab/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { imported, importInto, jsonLines, listed, refusal, withStore } from "./harness.ts";

const FACTS = [
  { id: "m1", text: "I joined Calico", speaker: "Priya", at: "2025-03-02T10:00:00.000Z", session: "s1", key: "job" },
  { id: "m2", text: "No peanuts", pinned: true, metadata: { source: "form" } },
];

describe("memories as JSON", () => {
  test.each([
    ["JSON Lines", jsonLines(FACTS)],
    ["an array", JSON.stringify(FACTS)],
    ["an indented array", JSON.stringify(FACTS, null, 2)],
    ["indented objects in a row", FACTS.map((fact) => JSON.stringify(fact, null, 2)).join("\n")],
    ["what list returns", JSON.stringify({ memories: FACTS }, null, 1).replace("\n", "\n  \n")],
    ["a byte-order mark, CRLF and blank lines", `\ufeff\r\n${jsonLines(FACTS).replaceAll("\n", "\r\n \r\n")}`],
    ["two files joined with no newline", FACTS.map((fact) => JSON.stringify(fact)).join("")],
    ["UTF-16, as PowerShell redirects", Buffer.from(`\ufeff${jsonLines(FACTS)}`, "utf16le")],
  ])("%s, under any file name", async (_, content) => {
    expect((await imported({ "saved.txt": content })).memories).toEqual(FACTS);
  });

  test("common spellings of fields are understood, and unknown fields become metadata", async () => {
    const row = { ID: 7, Text: "Hi", role: "user", created_at: 1741000000, mood: ["glad"], metadata: { a: 1 } };
    const { memories, warnings } = await imported({ "a.jsonl": jsonLines([row]) });
    expect(memories).toEqual([
      { id: "7", text: "Hi", speaker: "user", at: "2025-03-03T11:06:40.000Z", metadata: { a: 1, mood: ["glad"] } },
    ]);
    expect(warnings).toEqual([expect.stringContaining('"mood"')]);
  });

  test("another field can be named as the text", async () => {
    expect((await imported({ "a.json": '[{"body": "Hi"}]' }, { textField: "body" })).texts).toEqual(["Hi"]);
  });

  test("rows that name their users are kept apart", async () => {
    const rows = [{ text: "A", user: "ann" }, { text: "B", user_id: "bob" }, { text: "C" }];
    const { byUser } = await imported({ "a.jsonl": jsonLines(rows) }, { keepUsers: "if-several" });
    expect(byUser).toMatchObject({ ann: [{ text: "A" }], bob: [{ text: "B" }], me: [{ text: "C" }] });
  });

  test.each(["", " \n", "[]"])("%j stores nothing and says so", async (content) => {
    const { users, warnings } = await imported({ "a.json": content });
    expect(users).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining("nothing to store")]);
  });
});

describe("expiresAt, sources and corrected", () => {
  const storedAt = "2025-03-02T10:00:00.000Z";
  const turn = { id: "t", text: "I like tea", expiresAt: "2999-01-01T00:00:00.000Z" };
  const fact = { ...turn, id: "f", text: "Likes tea.", sources: [{ id: "t", quote: "like tea" }], corrected: true };
  const EXPORT = jsonLines([turn, fact].map((memory) => ({ ...memory, storedAt })));

  test.each([
    ["JSON Lines", EXPORT],
    [
      "a table",
      `id,text,Expires At,sources,corrected,storedAt\nt,I like tea,2999-01-01,,,${storedAt}\n` +
        `f,Likes tea.,2999-01-01,"[{""id"":""t"",""quote"":""like tea""}]",TRUE,${storedAt}\n`,
    ],
  ])("are memlab's own in an export, as %s", async (_, content) => {
    expect((await imported({ "a.txt": content })).memories).toEqual([turn, fact]);
  });

  test("are metadata in any other file", async () => {
    const metadata = { expiresAt: "2020-01-01", sources: "Wikipedia", corrected: "twice" };
    const { memories } = await imported({ "a.jsonl": jsonLines([{ id: "a", text: "Coupon", ...metadata }]) });
    expect(memories).toEqual([{ id: "a", text: "Coupon", metadata }]);
  });

  test("facts that lack a source are counted over all batches", async () => {
    const facts = Array.from({ length: 1001 }, (_, n) => ({ ...fact, id: `f${n}`, storedAt }));
    const notes = Array.from({ length: 1000 }, (_, n) => ({ text: `Note ${n}` }));
    const { users, warnings } = await imported({ "a.jsonl": jsonLines([...facts, ...notes]) });
    expect(users).toEqual([{ user: "me", added: 1000, replaced: 0, unchanged: 0, unsourced: 1001 }]);
    expect(warnings).toEqual([expect.stringContaining("Left out 1001")]);
  });

  test("a store that would drop them gets nothing", () =>
    withStore(async (store) => {
      const older = { write: store.write.bind(store) };
      await expect(importInto(older, { "a.jsonl": EXPORT })).rejects.toMatchObject({ code: "STORE_UNSUPPORTED" });
      expect(await listed(store)).toEqual([]);
    }));
});

describe("importing twice", () => {
  test('changes nothing, and keeps every "Yes" however far apart', () =>
    withStore(async (store) => {
      const rows = [
        { text: "Yes" },
        ...Array.from({ length: 1100 }, (_, n) => ({ text: `Fact ${n}` })),
        { text: "Yes" },
      ];
      const files = { "a.jsonl": jsonLines(rows) };
      expect((await importInto(store, files)).users).toEqual([{ user: "me", added: 1102, replaced: 0, unchanged: 0 }]);
      const before = await listed(store);
      expect((await importInto(store, files)).users).toEqual([{ user: "me", added: 0, replaced: 0, unchanged: 1102 }]);
      expect(await listed(store)).toEqual(before);
    }));

  test("changes nothing when one id has two texts: the last wins, and the report says so", () =>
    withStore(async (store) => {
      const files = {
        "a.jsonl": jsonLines([
          { id: "x", text: "Old" },
          { id: "x", text: "New" },
        ]),
      };
      await importInto(store, files);
      const again = await importInto(store, files);
      expect(again.users).toEqual([{ user: "me", added: 0, replaced: 0, unchanged: 1 }]);
      expect(again.warnings).toEqual([expect.stringContaining("share an id")]);
      expect(await listed(store)).toMatchObject([{ text: "New" }]);
    }));

  test.each([
    ["a.jsonl", '{"text": "One"}', '{"text": "Two"}'],
    ["a.csv", "text\nOne", "text\nTwo"],
    ["a.md", "One", "Two"],
    ["a.json", '[{"role": "user", "content": "One"}]', '[{"role": "user", "content": "Two"}]'],
  ])("two different files called %s keep each other's memories", (name, first, second) =>
    withStore(async (store) => {
      await importInto(store, { [name]: first });
      await importInto(store, { [name]: second });
      expect(await listed(store)).toMatchObject([{ text: "One" }, { text: "Two" }]);
    }),
  );
});

test("whatever is exported imports back exactly", async () => {
  const awkward = fc.constantFrom("\ufeffx", "a\r\nb", " x ", "\0x", "\u2028x", "e\u0301", "12", "null", '"}{');
  const text = fc.oneof(awkward, fc.string({ unit: "binary", minLength: 1 })).filter((text) => text.trim() !== "");
  const name = text.filter((text) => !text.includes("\0"));
  const time = fc.date({ min: new Date("0001-01-01"), max: new Date("9999-12-31"), noInvalidDate: true });
  const memory = fc.record(
    {
      id: name,
      text,
      speaker: name,
      at: time,
      session: name,
      key: name,
      pinned: fc.boolean(),
      metadata: fc.dictionary(fc.oneof(text, fc.constant("__proto__")), fc.jsonValue({ maxDepth: 2 })),
      storedAt: time,
    },
    { requiredKeys: ["id", "text"] },
  );
  const property = fc.asyncProperty(fc.uniqueArray(memory, { selector: ({ id }) => id }), async (memories) => {
    const exported = await withStore(async (store) => {
      await store.write("me", { put: memories.map((one) => ({ ...toDraft(one, "memory"), id: one.id })) });
      return jsonLines(await listed(store));
    });
    await withStore(async (store) => {
      await importInto(store, { "export.jsonl": exported });
      expect(jsonLines(await listed(store))).toBe(exported);
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

describe("bad input", () => {
  const GOOD = '{"text": "Fine"}';

  test.each([
    ["a missing text", `${GOOD}\n\n{"speaker": "Ann"}`, 3, /memory\.text is required/],
    ["a blank text", `${GOOD}\n{"text": " "}`, 2, /memory\.text must not be empty/],
    ["a wrong type", `${GOOD}\n{"text": "x", "pinned": "perhaps"}`, 2, /memory\.pinned must be a boolean/],
    ["a bad date", `${GOOD}\n{"text": "x", "at": "soon"}`, 2, /at is "soon", which is not a date/],
    ["a torn line", `${GOOD}\n{"text": "cut\n${GOOD}`, 2, /not valid JSON/],
    ["a torn first line", `{"text": "cut"\n${GOOD}`, 1, /not valid JSON: it is cut short/],
    ["a line that is no object", `${GOOD}\n42`, 2, /must be an object/],
    ["a bad element of an array", `[\n${GOOD},\n{\n"text": 5\n}\n]`, 3, /memory\.text must be a string/],
    ["a trailing comma", `[\r\n${GOOD},\r\n]`, 3, /trailing comma/],
    ["an array that is cut short", `[\n${GOOD},\n${GOOD}`, 3, /cut short/],
    ["text after an array", `[${GOOD}]\nthanks`, 2, /not valid JSON/],
  ])("%s is named by file and line", async (_, content, line, message) => {
    const error = await refusal({ "good.jsonl": GOOD, "bad.json": content });
    expect(error).toMatchObject({ name: "MemlabError", code: "INVALID_INPUT", line });
    expect(error.message).toContain(`bad.json, line ${line}: `);
    expect(error.message).toMatch(message);
  });

  test.each([
    ["a text", jsonLines([{ text: "x".repeat(LIMITS.text + 1) }])],
    ["nesting in an array", `[{"text": "x", "metadata": ${"[".repeat(100_000)}`],
    ["nesting on a line", `{"text": "x", "a": ${"[".repeat(100_000)}${"]".repeat(100_000)}}`],
  ])("%s past its limit is refused", async (_, content) => {
    expect(await refusal({ "a.json": content })).toMatchObject({ code: "LIMIT_EXCEEDED", line: 1 });
  });
});

test("ids stay as they are in every release, or importing an old file again would double it", async () => {
  const { memories } = await imported({
    "chat.json": '[{"role": "user", "content": "Hi"}]',
    "graph.jsonl": '{"type": "entity", "name": "Ann", "observations": ["Rows"]}',
    "notes.md": "# Ann\n- Rows",
  });
  expect(memories.map(({ id }) => id)).toMatchInlineSnapshot(`
    [
      "5512280a91d64b8148d6",
      "2ac8d37a24186364b8c7",
      "66ff3d49c09074aee5d1",
    ]
  `);
});

test("an id that comes again with only another date is written once", () =>
  withStore(async (store) => {
    const files = { "a.jsonl": jsonLines(["2024-01-01", "2024-02-01"].map((at) => ({ id: "a", text: "Hi", at }))) };
    await importInto(store, files);
    expect((await importInto(store, files)).users).toEqual([{ user: "me", added: 0, replaced: 0, unchanged: 1 }]);
    expect(await listed(store)).toMatchObject([{ at: "2024-02-01T00:00:00.000Z" }]);
  }));

test("a U+FEFF inside a text survives in an array", async () => {
  const { texts } = await imported({ "a.json": '[{"text": "a\ufeffb\\n\\ufeffc"}]' });
  expect(texts).toEqual(["a\ufeffb\n\ufeffc"]);
});

test("a user whose number is too long to read exactly is refused, not rounded into another", async () => {
  const files = { "a.jsonl": '{"text": "Hi", "user_id": 1234567890123456789}' };
  expect((await refusal(files)).message).toMatch(/line 1: user must be a string/);
});

test("a recalled block is left out of a transcript, but an export comes back as it was", async () => {
  const block = `${RECALL_HEADER}\n- I have a cat\n`;
  const lines = [{ text: `${block}\nHello` }, { text: block }, { text: block, storedAt: "2024-01-01" }];
  const { texts, skipped } = await imported({ "a.jsonl": jsonLines(lines) });
  expect(texts).toEqual(["Hello", block]);
  expect(skipped).toEqual({ "block that memlab recalled": 1 });
});
