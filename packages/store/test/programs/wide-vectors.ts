// Stores a little text, then megabytes of vectors for it, and prints the error if there is one.
import { embedPending } from "../../../pipeline/src/embed-pending.ts";
import { openSqliteStore } from "../../src/index.ts";

const store = await openSqliteStore({ path: process.argv[2] });
const embedder = { id: "wide", embed: async (texts) => texts.map(() => new Float32Array(16_000).fill(1)) };
await store.write("u", { put: Array.from({ length: 50 }, (_, n) => ({ id: `m${n}`, text: `note ${n}` })) });
await embedPending(store, embedder, "u").catch((error) => console.log(`${error.code}: ${error.message}`));
