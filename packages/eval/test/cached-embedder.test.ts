import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { cachedEmbedder } from "../src/cached-embedder.ts";
import { scratch } from "./scratch.ts";

/** Embeds through a newly opened cache, and tells which texts reached the embedder behind it. */
async function embed(path, texts, { id = "a", kind = "document" } = {}) {
  const asked = [];
  const inner = async (batch) => {
    if (batch.includes("fail")) throw new Error("out of memory");
    asked.push(...batch);
    return batch.map((text) => [text.length, 4]);
  };
  const embedder = cachedEmbedder({ id, embed: inner }, { path });
  return { vectors: await embedder.embed(texts, kind).finally(() => embedder.close()), asked };
}

const numbers = Array.from({ length: 640 }, (_, n) => String(n));

test("embeds each text once, across runs, and stores none of them", async () => {
  const path = join(scratch(), "new", "cache.db");
  const first = await embed(path, ["cat", "zeppelin", "cat"]);
  const second = await embed(path, ["zeppelin", "ox", "cat"]);
  expect([first.asked, second.asked]).toEqual([["cat", "zeppelin"], ["ox"]]);
  expect(first.vectors[2]).toEqual(Float32Array.of(0.6, 0.8));
  expect([second.vectors[2], second.vectors[0]]).toEqual(first.vectors.slice(0, 2));
  expect(readFileSync(path).includes("zeppelin")).toBe(false);
});

test("keeps embedders apart, and queries from documents", async () => {
  const path = join(scratch(), "cache.db");
  await embed(path, ["cat"]);
  expect((await embed(path, ["cat"], { id: "b" })).asked).toEqual(["cat"]);
  expect((await embed(path, ["cat"], { kind: "query" })).asked).toEqual(["cat"]);
});

test("keeps what was made before a failure", async () => {
  const path = join(scratch(), "cache.db");
  await expect(embed(path, [...numbers, "fail"])).rejects.toMatchObject({ code: "EMBEDDER_FAILED" });
  expect((await embed(path, numbers)).asked).toEqual([]);
});

test("a damaged cache is named in the error", async () => {
  const path = join(scratch({ "cache.db": "not a database, but long enough to be read as one" }), "cache.db");
  await expect(embed(path, ["cat"])).rejects.toMatchObject({ code: "STORE_UNAVAILABLE", file: path });
});

test("processes share a new cache, and one may be killed", async () => {
  const path = join(scratch(), "cache.db");
  const fill = (...more) => {
    const script = `
      const { cachedEmbedder } = await import("${new URL("../src/cached-embedder.ts", import.meta.url)}");
      const embed = async (texts) => texts.map((text) => (text === "die" ? process.kill(process.pid, 9) : [1, 1]));
      await cachedEmbedder({ id: "a", embed }, { path: process.argv[1] }).embed(process.argv.slice(2), "document");`;
    const node = ["--import=tsx", "--input-type=module", "-e", script];
    return promisify(execFile)(process.execPath, [...node, path, ...numbers, ...more]);
  };
  const [killed, ...others] = await Promise.allSettled([fill("die"), fill(), fill()]);
  expect(killed.reason.signal).toBe("SIGKILL");
  expect(others.map((other) => other.status)).toEqual(["fulfilled", "fulfilled"]);
  expect((await embed(path, numbers)).asked).toEqual([]);
});
