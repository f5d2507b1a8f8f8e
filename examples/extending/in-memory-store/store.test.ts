import { openMemory } from "agent-memlab";
import { openaiChat } from "agent-memlab/history";
import { storeContract } from "agent-memlab/store-contract";
import { describe, expect, it, onTestFinished } from "vitest";
import { honestModel } from "../../../packages/pipeline/test/facts/model.ts";
import { type Database, emptyDatabase, inMemoryStore } from "./store.ts";

const databases: Record<string, Database> = {};

storeContract({
  describe,
  it,
  open(name) {
    databases[name] ??= emptyDatabase();
    return inMemoryStore(databases[name]);
  },
});

describe("under openMemory", () => {
  const ann = { user: "ann" };

  async function open(options = {}) {
    const memory = await openMemory({ store: inMemoryStore(), ...options });
    onTestFinished(() => memory.close());
    return memory;
  }

  it("recalls by meaning just what SQLite does, and forgets", async () => {
    const [memory, sqlite] = [await open(), await open({ store: undefined, path: ":memory:" })];
    const said = [
      { id: "dog", text: "We adopted a greyhound", at: "2025-01-05", session: "s" },
      { id: "old", text: "I work at Brindle", at: "2025-01-06", key: "employer" },
      { id: "new", text: "I work at Calico Systems", at: "2025-03-02", key: "employer" },
      { id: "rent", text: "The rent is due on the first", at: "2025-02-01", session: "s" },
    ];
    for (const each of [memory, sqlite]) await each.add(said, ann);
    const recall = (from, question) => from.recall(question, { ...ann, budget: 200, now: "2025-06-01" });

    const found = await recall(memory, "Which pet do we have?");
    expect(found.kept[0].memory.id).toBe("dog");
    expect(found.text).not.toContain("Brindle");
    expect(found.text).toBe((await recall(sqlite, "Which pet do we have?")).text);

    await memory.forget({ ...ann, ids: ["dog"] });
    expect((await recall(memory, "greyhound")).text).not.toContain("greyhound");
  });

  it("records a chat once, learns a fact from it, and loses the fact with its source", async () => {
    const memory = await open({ embedder: false, extract: honestModel });
    const messages = [{ role: "user", content: "I work at Globex." }];
    for (const _ of ["first", "retry"]) await memory.record(messages, { ...ann, session: "s", format: openaiChat });
    expect(await memory.learn(ann)).toMatchObject({ turns: 1, added: 1 });
    expect(await memory.learn(ann)).toMatchObject({ turns: 0 });
    const { kept } = await memory.recall("Where do I work?", { ...ann, budget: 100 });
    expect(kept[0].memory).toMatchObject({ key: "employer", sources: [{ quote: expect.stringContaining("Globex") }] });

    await memory.forget({ ...ann, session: "s" });
    expect((await memory.list(ann)).memories).toEqual([]);
  });
});
