import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openMemory } from "agent-memlab";
import { expect, onTestFinished, test } from "vitest";

const vault = fileURLToPath(new URL("fixtures/vault", import.meta.url));
const files = ["Daily/2025-07-04.md", "People/Ines Vidal.md", "Shop/index.md"].map((name) => `${vault}/${name}`);
/** What the release stored of those files. */
const stored = readFileSync(`${vault}.jsonl`, "utf8").trim().split("\n").map(JSON.parse);
const me = { user: "me" };

async function asReleased() {
  const memory = await openMemory({ path: ":memory:", embedder: false });
  onTestFinished(memory.close);
  await memory.add(stored, me);
  return memory;
}

test.each([
  ["its files", files],
  ["its folder", vault],
])("importing %s again gives the notes their titles, and doubles none", async (_, paths) => {
  const memory = await asReleased();
  await memory.import(paths, me);
  const { memories } = await memory.list(me);
  expect(memories.slice(0, stored.length).map(({ id }) => id)).toEqual(stored.map(({ id }) => id));
  expect(memories[stored.length - 1].text).toBe("Shop: Closed on Mondays");
  expect(memories.slice(stored.length)).toMatchObject([{ text: expect.stringMatching(/\): birthday: 14 June$/) }]);
});

test("the first sync gives titles and removes comments, and a correction made under the release stands", async () => {
  const memory = await asReleased();
  await memory.update(stored[1].id, { text: "Ines can eat sesame after all" }, me);
  await memory.import(vault, { ...me, sync: true });
  expect((await memory.list(me)).memories.map(({ text }) => text.split(": ").at(-1))).toEqual([
    "Swam at the lido.",
    "Ines can eat sesame after all",
    "Chalk bag",
    "Chalk bag",
    "A book by Tokarczuk",
    "Closed on Mondays",
    "14 June",
  ]);
  expect(await memory.get(stored.at(-1).id, me)).toMatchObject({ text: "Shop: Closed on Mondays" });
});
