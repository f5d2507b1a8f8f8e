// Whose memory it is, whether it is still true, and whether it is really gone: npx tsx labs/the-store.ts
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Memlab, type NewMemory, openMemory } from "agent-memlab";
import { openSqliteStore } from "agent-memlab/store";
import { NOW, spoken, turnCalled, turns } from "./support/conversation.ts";
import { insert, openPlainSql, search } from "./support/plain-sql.ts";
import { section, table, yesNo } from "./support/print.ts";
import { embedder } from "./support/vectors.ts";

const user = "priya";
const asking = { user, budget: 200, now: NOW };

/** Lends `use` a new memory that holds Priya's conversation. */
async function withMemory<T>(use: (memory: Memlab) => Promise<T>, path = ":memory:"): Promise<T> {
  const memory = await openMemory({ path, embedder: false });
  await memory.add(turns, { user });
  return use(memory).finally(() => memory.close());
}

const WORD = "rent";
const CANDIDATES = 10;
const { text: rent } = turns.find(({ text }) => text.includes("The rent is"))!;

async function afterNotes(count: number, writer: string): Promise<(string | number)[]> {
  const notes = Array.from({ length: count }, (_, n) => ({ text: `Flat ${n + 1} has paid its rent` }));
  const db = openPlainSql(":memory:");
  insert(db, user, turns);
  insert(db, writer, notes);
  const everyones = search(db, WORD);
  db.close();
  const { score } = everyones.find(({ text }) => text === rent)!;
  const isCandidate = everyones.slice(0, CANDIDATES).some(({ text }) => text === rent);

  const own = await withMemory(async (memory) => {
    await memory.add(notes, { user: writer });
    const { kept } = await memory.recall(WORD, { ...asking, budget: 5000 });
    return kept.find((hit) => hit.memory.text === rent)!.score;
  });
  return [`${count} by ${writer}`, score.toFixed(2), yesNo(isCandidate), own.toFixed(2)];
}

const isolation = [];
for (const count of [0, 1, 10, 50]) isolation.push(await afterNotes(count, "bob"));
isolation.push(await afterNotes(50, user));
section(
  "Isolation",
  `> ${rent}`,
  table(
    ["Notes about rent", "Shared index: its score", `Among the best ${CANDIDATES}`, "memlab: its score"],
    isolation,
  ),
);

const EMPLOYER = "Where does Priya work?";
const school = { text: "I work at Aire Valley College.", speaker: "Priya", at: "2021-09-01", key: "employer" };

const supersession = await withMemory(async (memory) => {
  async function row(label: string, options = {}): Promise<string[]> {
    const { text } = await memory.recall(EMPLOYER, { ...asking, ...options });
    return [label, ["Aire Valley", "Northwind", "Calico"].filter((name) => text.includes(name)).join(", ") || "none"];
  }
  const rows = [
    await row("today"),
    await row("as of February 2025", { asOf: "2025-02-01" }),
    await row("today, of January's session only", { filter: { session: "s1" } }),
  ];
  await memory.add(school, { user });
  rows.push(await row("today, after adding a note from 2021"), await row("as of 2022", { asOf: "2022-01-01" }));
  await memory.forget({ user, ids: ["s3-3"] });
  rows.push(await row("today, after forgetting the turn about Calico"));
  await memory.forget({ user, key: "employer" });
  return [...rows, await row("today, after forgetting the key")];
});
section(
  "Supersession",
  table(
    ["Said on", "With the key `employer`"],
    turns.filter(({ key }) => key === "employer").map(({ at, text }) => [at.slice(0, 10), text]),
  ),
  table([`"${EMPLOYER}", asked`, "Employer in the context"], supersession),
);

const secret = { id: "secret", text: "I take zopiclone to get to sleep." };
/** What is left of the word in an index that stems it. */
const STEM = "zopiclon";

/** Runs `work` on a database in a folder of its own. `inFiles` searches the bytes of its file and of its log. */
async function inFolder<T>(work: (path: string, inFiles: () => string[]) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "memlab-lab-"));
  const path = join(folder, "memory.db");
  function inFiles(): string[] {
    const bytes = Buffer.concat([path, `${path}-wal`].map((file) => readFileSync(file)));
    return [secret.text, STEM].map((trace) => yesNo(bytes.includes(trace)));
  }
  return work(path, inFiles).finally(() => rmSync(folder, { recursive: true }));
}

const THAT_ROW = "WHERE text LIKE '%zopiclone%'";
const DELETIONS = {
  "SQL: set a flag": `UPDATE memories SET deleted = 1 ${THAT_ROW}`,
  "SQL: `DELETE`": `DELETE FROM memories ${THAT_ROW}`,
  "SQL: `DELETE`, `VACUUM`": `DELETE FROM memories ${THAT_ROW}; VACUUM`,
  "SQL: `DELETE`, rebuild the index, `VACUUM`": `DELETE FROM memories ${THAT_ROW}; INSERT INTO keywords (keywords) VALUES ('rebuild'); VACUUM`,
};

const erasure: string[][] = [];
for (const [name, sql] of Object.entries(DELETIONS)) {
  await inFolder(async (path, inFiles) => {
    const db = openPlainSql(path);
    insert(db, user, turns.toSpliced(60, 0, { ...turns[0]!, ...secret }));
    // Emptying the log gives plain SQL its best chance.
    db.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
    erasure.push([name, yesNo(search(db, "zopiclone").length > 0), ...inFiles()]);
    db.close();
  });
}
await inFolder((path, inFiles) =>
  withMemory(async (memory) => {
    const isFound = async (): Promise<string> => yesNo((await memory.recall("zopiclone", asking)).kept.length > 0);
    await memory.add(secret, { user });
    erasure.push(["memlab: before `forget`", await isFound(), ...inFiles()]);
    await memory.forget({ user, ids: [secret.id] });
    erasure.push(["memlab: after `forget`", await isFound(), ...inFiles()]);
  }, path),
);
section(
  "Erasure",
  `> ${secret.text}`,
  table(
    ["How it is deleted", "A search finds it", "The sentence is in the files", "The drug's name is in them"],
    erasure,
  ),
);

const allergy = turnCalled("s2-2");
const note = { id: "note", text: allergy.text };
const bins = { id: note.id, text: "The bins go out on Tuesday." };

/** The steps of an `add`, taken one by one so that something can happen between them. */
async function lateVector(label: string, forgets: boolean, replacement?: typeof note): Promise<string[]> {
  const store = await openSqliteStore({ path: ":memory:" });
  const [texts, vectors] = [new Map([[note.id, note.text]]), new Map<string, Float32Array>()];
  await store.write(user, { put: [note, { id: "other", text: "Another memory" }] });
  const { memories } = await store.unembedded(user, 1);
  const values = Array.from((await embedder.embed([spoken(allergy)], "document"))[0]!);
  const vector = Float32Array.from(values, (value) => value / Math.hypot(...values));

  if (forgets) {
    await store.forget(user, { ids: [note.id] });
    texts.delete(note.id);
  }
  if (replacement) {
    await store.write(user, { put: [replacement] });
    texts.set(note.id, replacement.text);
  }

  await store.putVectors(user, embedder.id, [{ memory: memories[0]!, vectors: [vector] }]);
  vectors.set(note.id, vector);

  const found = await store.read({ user }, async (corpus) => {
    const { nearest } = await corpus.search({ terms: [], vectors: [vector], slices: [], limit: 1 });
    return (await corpus.around(nearest[0]!, 0)).map(({ memory }) => memory.text);
  });
  await store.close();
  const opening = (text = "a vector with no text"): string => text.split(".")[0]!;
  return [
    label,
    [...vectors.keys()].map((id) => opening(texts.get(id))).join(),
    found.map(opening).join() || "nothing",
  ];
}

section(
  "A late vector",
  table(
    ["While the embedder works", "Vectors kept by id: a search finds", "memlab: a search finds"],
    [
      await lateVector("nothing happens", false),
      await lateVector("the note is forgotten", true),
      await lateVector("it is forgotten, and its id is used again", true, bins),
    ],
  ),
);

const copy = { id: "copy", text: "Is allergic to peanuts." };
const fact: NewMemory = { ...copy, id: "fact", sources: [{ id: allergy.id, quote: "I'm badly allergic" }] };
const CHANGES: Record<string, (memory: Memlab) => Promise<unknown>> = {
  "is pinned": (memory) => memory.update(allergy.id, { pinned: true }, { user }),
  'is corrected to "Cashews. I\'m badly allergic."': (memory) =>
    memory.update(allergy.id, { text: "Cashews. I'm badly allergic." }, { user }),
  "is forgotten": (memory) => memory.forget({ user, ids: [allergy.id] }),
};

const derived = [];
for (const [change, make] of Object.entries(CHANGES)) {
  const left = await withMemory(async (memory) => {
    await memory.add([copy, fact], { user });
    await make(memory);
    return Promise.all(["copy", "fact"].map((id) => memory.get(id, { user })));
  });
  derived.push([change, ...left.map((memory) => (memory ? "stays" : "goes"))]);
}
section(
  "Sources",
  `> ${allergy.text}`,
  table(["That turn", `"${copy.text}"`, 'The same, citing "I\'m badly allergic"'], derived),
);
