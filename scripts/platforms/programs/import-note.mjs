import { openMemory } from "agent-memlab";

const memory = await openMemory({ path: ":memory:", embedder: false });
await memory.import("note.md", { user: "priya" });
await memory.close();
