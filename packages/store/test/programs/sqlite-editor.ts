// Adds, embeds, replaces and forgets for ever, in memories so long that every few make a segment.
import { writeSync } from "node:fs";
import { openSqliteStore } from "../../src/index.ts";

const store = await openSqliteStore({ path: process.argv[2] });
const mark = (n) => `zq${process.argv[3]}${n}qz`;
const draft = (id, word) => ({ id, text: `${word} ${id} ${"long ".repeat(20_000)}` });
for (let n = 0; ; n++) {
  await store.write("u", { put: [0, 1, 2, 3].map((i) => draft(mark(4 * n + i), "cat")) });
  await store.write("u", { put: [draft(mark(2 * n + 1), "dog")] });
  const { memories } = await store.unembedded("u", 10);
  const vectorOf = ({ text }) => (text.startsWith("cat") ? Float32Array.of(1, 0) : Float32Array.of(0, 1));
  await store.putVectors(
    "u",
    "test",
    memories.map((memory) => ({ memory, vectors: [vectorOf(memory)] })),
  );
  await store.forget("u", { ids: [mark(2 * n)] });
  writeSync(1, `${mark(2 * n)}\n`);
}
