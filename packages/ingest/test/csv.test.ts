import { expect, test } from "vitest";
import { imported, importInto, listed, refusal, withStore } from "./harness.ts";

const ROWS = [
  ["speaker", "date", "text", "pinned"],
  ["Ann", "2024-03-02", '"I moved, at last; it\'s ""home""\nnow"', "true"],
  ["Zoë", "2024-03-25", "The café costs 5 €", ""],
];
const table = (separator = ",", rows = ROWS) => rows.map((row) => `${row.join(separator)}\n`).join("");
const CLEAN = table();

const EXPECTED = [
  { speaker: "Ann", at: "2024-03-02T00:00:00.000Z", text: 'I moved, at last; it\'s "home"\nnow', pinned: true },
  { speaker: "Zoë", at: "2024-03-25T00:00:00.000Z", text: "The café costs 5 €" },
];

test.each([
  ["semicolons", table(";")],
  ["tabs", table("\t")],
  ["bars", table("|")],
  ["a space after each comma", table(", ")],
  ["a byte-order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["Excel's Unicode text", Buffer.from(`\ufeff${table("\t")}`, "utf16le")],
  ["accents as separate characters", CLEAN.normalize("NFD")],
  ["a title above the header", `Notes,,,\n"Exported by Ann, in March"\n\n${CLEAN}`],
  ["Excel's separator hint", `sep=;\n${table(";")}`],
  ["a code fence", `\`\`\`csv\n${CLEAN}\`\`\``],
  ["blank rows", `\n${CLEAN.replace("Zoë", "\n,,,\n  \nZoë")},,,\n`],
  ["a repeated header", CLEAN.replace("Zoë", `${ROWS[0].join()}\nZoë`)],
  [
    "an empty column on each side",
    table(
      ",",
      ROWS.map((row) => ["", ...row, ""]),
    ),
  ],
  [
    "columns in reverse",
    table(
      ",",
      ROWS.map((row) => row.toReversed()),
    ),
  ],
  [
    "other names and cases",
    table(",", [["AUTHOR ", "Created At", "Message", "Pinned"], ...ROWS.slice(1)]).replace("true", "YES"),
  ],
  [
    "the day first, settled by a later row",
    CLEAN.replace("2024-03-02", "02/03/2024").replace("2024-03-25", "25/03/2024"),
  ],
  ["the month first", CLEAN.replace("2024-03-02", "3/2/24").replace("2024-03-25", "3/25/24")],
  ["a column called Name, and Postgres's booleans", CLEAN.replace("speaker", "Name").replace("true", "t")],
  ["serial dates", CLEAN.replace("2024-03-02", "45353").replace("2024-03-25", "45376")],
])("%s gives the same memories as a clean file", async (_, content) => {
  const { memories } = await imported({ "clean.csv": CLEAN });
  expect(memories.map(({ id, ...rest }) => rest)).toEqual(EXPECTED);
  expect((await imported({ "other.CSV": content })).memories).toEqual(memories);
});

test("a table is recognised under any name", async () => {
  expect((await imported({ "a.txt": `Log\n\n${table("\t")}` })).memories).toMatchObject(EXPECTED);
  expect((await imported({ a: "text,mood\nHi,glad" })).memories).toMatchObject([{ text: "Hi" }]);
});

test("another encoding is asked for by name, and then read", async () => {
  const files = { "a.csv": Buffer.from(CLEAN.replace("€", "\x80"), "latin1") };
  expect((await refusal(files)).message).toMatch(/a\.csv: It is not UTF-8.*--encoding windows-1252/);
  expect((await imported(files, { encoding: "windows-1252" })).memories).toMatchObject(EXPECTED);
  expect((await refusal(files, { encoding: "klingon" })).message).toMatch(/no encoding "klingon"/);
});

test("a date and a time in two columns are one moment, and other columns are metadata", async () => {
  const { memories, skipped } = await imported({
    "a.csv": "Date,Time,User,Note,Mood,\n5 Mar 2024,2:30 PM,Ann,Hi,glad,7\nTotal",
  });
  expect(memories).toMatchObject([
    { at: "2024-03-05T14:30:00.000Z", speaker: "Ann", text: "Hi", metadata: { Mood: "glad", "column 6": "7" } },
  ]);
  expect(skipped).toEqual({ "row with no text": 1 });
});

test("an ambiguous date names its line, its value and the flag that settles it", async () => {
  const files = { "a.csv": 'text,date\r\n"Two\r\nlines",2024-01-01\r\n\r\nHi,01/02/2024\r\n' };
  expect((await refusal(files)).message).toMatch(/a\.csv, line 5: date is "01\/02\/2024".*--date-order day-first/);
  expect((await imported(files, { dateOrder: "day-first" })).memories[1].at).toBe("2024-02-01T00:00:00.000Z");
  expect((await imported(files, { dateOrder: "month-first" })).memories[1].at).toBe("2024-01-02T00:00:00.000Z");
});

test.each([
  ["an unquoted comma", "speaker,text\nAnn,Hi\nBob,Well, no", /line 3: This row has 3 cells, but the header has 2/],
  ["an unclosed quote", 'speaker,text\nAnn,"Hi\nBob,No\n', /line 2: A quote/],
  ["dates in both orders", "text,date\nA,25/03/2024\nB,03/25/2024", /line 3: .*an earlier date is day-first/],
  ["no column of text", "Notes\nspeaker,details\nAnn,Hi", /line 2: .*"speaker", "details".*--text-field/],
  ["data that looks like a header", "kind,details\nnote,Buy milk\nnote,Call Ann", /line 1: .*"kind", "details"/],
])("%s is refused", async (_, content, message) => {
  expect((await refusal({ "a.csv": content })).message).toMatch(message);
});

test("any column can be named as the text", async () => {
  const { memories } = await imported({ "a.csv": "kind;Details\nnote;Buy milk" }, { textField: "details" });
  expect(memories).toMatchObject([{ text: "Buy milk", metadata: { kind: "note" } }]);
});

test("a table of one column needs no quotes around its commas", async () => {
  const { texts } = await imported({ "a.csv": 'Text\nTea, not coffee\n"Cats, dogs"\nThis; that' });
  expect(texts).toEqual(["Tea, not coffee", "Cats, dogs", "This; that"]);
});

test("row numbers replace nothing of another table's, and other ids do", () =>
  withStore(async (store) => {
    await importInto(store, { "a.csv": "ID,text\n1,Apple\nhome,Oslo" });
    await importInto(store, { "b.csv": "ID,text\n1,Car\nhome,Rome" });
    await importInto(store, { "b.csv": "ID,text\n1,Car" });
    expect(await listed(store)).toMatchObject([
      { text: "Apple", metadata: { ID: "1" } },
      { text: "Rome", id: "home" },
      { text: "Car", metadata: { ID: "1" } },
    ]);
  }));

test("an undated value that a key had before becomes current again, and only once", () =>
  withStore(async (store) => {
    const current = async () => (await store.list({ user: "me", asOf: Infinity }, { limit: 9 })).memories;
    for (const city of ["Oslo", "Lima", "Oslo", "Oslo", "Lima"]) {
      await importInto(store, { "home.csv": `key,text\nhome,I live in ${city}\n` });
      expect(await current()).toMatchObject([{ text: `I live in ${city}` }]);
    }
    expect(await listed(store)).toHaveLength(4);
  }));

test("a row with an id is kept when a later date shows that the month comes first", async () => {
  const { memories } = await imported({ "a.csv": "id,date,text\np1,3/4/24,One\np2,3/25/24,Two" });
  expect(memories.map(({ at }) => at.slice(0, 10))).toEqual(["2024-03-04", "2024-03-25"]);
});
