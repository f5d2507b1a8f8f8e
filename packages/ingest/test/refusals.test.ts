import { dirname } from "node:path";
import { MemlabError } from "@agent-memlab/core";
import { openSqliteStore } from "@agent-memlab/store";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { importFiles } from "../src/index.ts";
import { fixture } from "./fixture.ts";
import { importInto, jsonLines, refusal, sample, save } from "./harness.ts";

test.each([
  ['{"widgets": [1], "version": 2}', /unknown shape: an object with the fields "widgets", "version"/],
  ['[{"title": "A", "content": "B"}]', /unknown shape.*"title", "content"/],
  ['{"mapping": {"name": {"type": "keyword"}}}', /unknown shape.*"mapping"/],
  ['[{"role": "user", "name": "Ann"}]', /unknown shape/],
  ['{"parts": [{"sku": 1}]}', /unknown shape/],
  ['["a", "b"]', /unknown shape: a string/],
  ["[1, 2, 3]", /unknown shape: a number/],
  ["[[1, 2], [3]]", /unknown shape: a nested array/],
  ["{}", /unknown shape: an object with no fields/],
  ["{'results': []}", /not valid JSON.*single quote/],
  ['```json\n{"text": "Hi"}\n```', /not valid JSON.*code fence/],
  ["%PDF-1.7\nwords", /a PDF/],
  ["<!DOCTYPE html><p>Hi", /a web page/],
  ["SQLite format 3\0", /SQLite database/],
  ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR", /a binary file/],
])("%j is refused by name, never stored as notes", async (content, message) => {
  expect((await refusal({ "a.txt": content })).message).toMatch(message);
});

test("a name that promises data rules out notes", async () => {
  expect((await refusal({ "a.json": "Internal Server Error" })).message).toMatch(/line 1: This is not valid JSON/);
  expect((await refusal({ "a.yaml": "pets:\n  - Rex" })).message).toMatch(/a \.yaml file/);
});

test("a missing file and a folder with nothing to read each get their own message", async () => {
  const [path] = save({ "a.png": "Hi" });
  const check = (path: string) => importFiles({} as never, [path], { user: "me", keepUsers: "always" });
  await expect(check(`${path}x`)).rejects.toThrow(/a\.pngx: There is no such file/);
  await expect(check(dirname(path))).rejects.toThrow(/This folder has no notes/);
});

const CHAT = [
  { role: "user", content: [{ type: "text", text: "Hi" }] },
  { role: "assistant", content: "Hello", tool_calls: [{ id: "1", function: { name: "f", arguments: "{}" } }] },
];
const TURN = { dia_id: "D1:1", speaker: "Ida", text: "Hi" };
const JSON_FILES = {
  chatgpt: sample("chatgpt"),
  claude: sample("claude"),
  mem0: sample("mem0"),
  ...Object.fromEntries(["deepseek", "open-webui", "slack"].map((name) => [name, fixture(`${name}.json`)])),
  longMemEval: sample("longMemEval"),
  locomo: JSON.stringify([{ sample_id: "c", conversation: { session_1_date_time: "8 May 2021", session_1: [TURN] } }]),
  messages: JSON.stringify(CHAT),
  gemini: JSON.stringify({ contents: [{ role: "user", parts: [{ text: "Hi" }] }] }),
  graph: JSON.stringify({ entities: [{ name: "A", observations: ["B"] }], relations: [] }),
  memories: JSON.stringify([{ text: "Hi", at: "2024-03-02", id: "a", pinned: true, metadata: { a: 1 }, user: "ann" }]),
};
const FILES = {
  ...JSON_FILES,
  mcp: sample("mcp"),
  "whatsapp.txt": fixture("whatsapp-iphone.txt"),
  lines: jsonLines([{ text: "Café" }, { text: "Two", at: "2024-03-02" }]),
  "a.csv": 'speaker,date,text\nAnn,25/03/2024,"Hi, ""you"""\nBob,01/02/2024,Café\n',
  "a.md": "---\ndate: 2024-01-05\n---\n# A\n- b\n  - c\n\n| d | e |\n|-|-|\n| f | g |\n\n> h\n",
  zip: zipSync({ "conversations.json": strToU8(sample("claude")) }, { mtime: "2024-01-01" }),
};

const store = await openSqliteStore({ path: ":memory:" });
afterAll(() => store.close());

/** Damage may leave a valid file. If not, the error is ours, names the file, and comes before any write. */
async function expectCleanEnd(name: string, content: string | Uint8Array) {
  const before = (await store.stats()).users;
  await importInto(store, { [name]: content }).catch(async (error) => {
    expect(error).toBeInstanceOf(MemlabError);
    expect(error.file).toContain(name);
    expect((await store.stats()).users).toEqual(before);
  });
}

const SEED = { seed: 1, numRuns: 30 };

test.each(Object.entries(FILES))("damaged bytes in %s end cleanly", (name, content) => {
  const whole = Buffer.from(content);
  const lost = fc.oneof(fc.nat(20), fc.constant(whole.length));
  const damaged = fc
    .tuple(fc.noBias(fc.nat(whole.length)), lost, fc.uint8Array({ maxLength: 3 }))
    .map(([at, lost, noise]) => Buffer.concat([whole.subarray(0, at), noise, whole.subarray(at + lost)]));
  return fc.assert(
    fc.asyncProperty(damaged, (bytes) => expectCleanEnd(name, bytes)),
    SEED,
  );
});

test.each(Object.entries(JSON_FILES))("a value of the wrong type anywhere in %s ends cleanly", (name, content) => {
  const wrong = fc.constantFrom(null, undefined, 7, true, "", "__proto__", [], [null], {}, { type: "text" });
  const property = fc.asyncProperty(fc.noBias(fc.nat()), wrong, (choice, replacement) => {
    let values = 0;
    const parsed = JSON.parse(content, (_, value) => {
      values++;
      return value;
    });
    let left = choice % values;
    return expectCleanEnd(name, JSON.stringify(parsed, (_, value) => (left-- === 0 ? replacement : value)) ?? "");
  });
  return fc.assert(property, SEED);
});
