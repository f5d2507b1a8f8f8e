import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Store } from "@agent-memlab/core";
import { afterAll, describe, expect, it } from "vitest";
import { type StoreContractOptions, storeContract } from "../src/contract/store-contract.ts";
import { openSqliteStore } from "../src/index.ts";
import { openPostgresStore } from "../src/postgres/store.ts";
import { closedAfterTest, embed, put, range, search } from "./support/helpers.ts";
import { postgresSetting, usePostgres } from "./support/postgres.ts";

const u = { user: "u" };

/** The contract, and what the built-in stores promise beyond it. */
function builtInContract(
  format: number,
  open: (name: string) => Promise<Store>,
  lacks: StoreContractOptions["lacks"] = [],
) {
  storeContract({ describe, it, open, lacks });

  it("stats name the format", async () => {
    expect((await closedAfterTest(await open("format")).stats()).schema).toBe(format);
  });

  it("a project's scope has its own memories, and those of no project", async () => {
    const store = closedAfterTest(await open("projects"));
    const metadata = { a: { projectFolder: "/a" }, b: { projectFolder: "/b" }, c: { project: "/b" }, d: undefined };
    await put(store, "u", ...Object.entries(metadata).map(([id, metadata]) => ({ id, text: "cat", metadata })));
    const { memories } = await store.list({ ...u, project: "/a" }, { limit: 9 });
    expect(memories.map(({ id }) => id)).toEqual(["a", "c", "d"]);
    const { postings } = await search(store, { ...u, project: "/a" }, { terms: ["cat"] });
    expect(Object.keys(postings[0]).sort()).toEqual(["a", "c", "d"]);
  });

  it("each refusal of an embedder names the command that mends it", async () => {
    const store = closedAfterTest(await open("refusals"));
    await put(store, "u", { id: "a", text: "cat" }, { id: "b", text: "cat" });
    await embed(store, "u", { a: [[1, 0]] });
    for (const call of [
      () => store.checkEmbedder("other"),
      () => embed(store, "u", { b: [[1, 0]] }, "other"),
      () => embed(store, "u", { b: [[1, 0, 0]] }),
      () => search(store, { ...u, embedder: "other" }, { vectors: [[1, 0]] }),
      () => search(store, { ...u, embedder: "test" }, { vectors: [[1, 0, 0]] }),
      () => store.reindex("other", () => store.checkEmbedder("test")),
    ]) {
      await expect(call()).rejects.toThrow("memlab reindex");
    }
  });

  it.skipIf(lacks.includes("sharing"))("reads go on during a large write", async () => {
    const store = closedAfterTest(await open("large"));
    const write = put(store, "u", ...range(5000).map((i) => ({ id: `m${i}`, text: `note ${i}` })));
    await new Promise((resolve) => setTimeout(resolve, 5));
    expect((await search(store, u)).size).toBe(0);
    await write;
  });
}

describe("SQLite in a file", () => {
  let folder: string | undefined;
  afterAll(() => folder && rmSync(folder, { recursive: true }));
  builtInContract(4, (name) => {
    folder ??= mkdtempSync(join(tmpdir(), "memlab-contract-"));
    return openSqliteStore({ path: join(folder, `${name}.db`) });
  });
});

// Nobody else can open a database in memory.
describe("SQLite in memory", () => builtInContract(4, () => openSqliteStore({ path: ":memory:" }), ["sharing"]));

const server = postgresSetting("MEMLAB_TEST_POSTGRES", "the store's contract on Postgres");

describe.skipIf(!server)("Postgres", () => {
  const newSchema = usePostgres(server!);
  const urls: Record<string, Promise<string>> = {};
  builtInContract(3, async (name) => {
    urls[name] ??= newSchema();
    return openPostgresStore({ url: await urls[name] });
  });
});
