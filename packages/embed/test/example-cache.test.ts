import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withExampleCache } from "../src/example-cache.ts";
import { embeddingsApi } from "./servers.ts";
import { emptyFolder } from "./tiny-model.ts";

let cache: string;
beforeEach(() => {
  cache = emptyFolder();
  vi.stubEnv("MEMLAB_CACHE", cache);
});
afterEach(() => vi.unstubAllEnvs());

/** What a new process gets for an example, and whether the model was asked for it. */
async function exampleFrom(vector: number[]) {
  const embed = vi.fn(async (texts: readonly string[]) => texts.map(() => vector));
  const [found] = await withExampleCache({ id: "openai:tiny", embed }).embed(["example"], "query");
  return { vector: Array.from(found), asked: embed.mock.calls.some(([texts]) => texts.includes("example")) };
}

test("vectors are kept until another model answers to the same id", async () => {
  expect(await exampleFrom([1, 0])).toEqual({ vector: [1, 0], asked: true });
  expect(await exampleFrom([1, 0.01])).toEqual({ vector: [1, 0], asked: false });
  expect(await exampleFrom([0, 1])).toEqual({ vector: [0, 1], asked: true });
  expect(await exampleFrom([0, 1, 0])).toEqual({ vector: [0, 1, 0], asked: true });
});

test("a damaged file, or a folder that cannot be written to, costs only time", async () => {
  await exampleFrom([1, 0]);
  const file = join(cache, "examples", readdirSync(join(cache, "examples"))[0]);
  writeFileSync(file, "cut");
  expect(await exampleFrom([1, 0])).toEqual({ vector: [1, 0], asked: true });
  vi.stubEnv("MEMLAB_CACHE", file);
  expect(await exampleFrom([1, 0])).toEqual({ vector: [1, 0], asked: true });
});

test("a second process sends a server its question and one probe, and no question or memory is cached", async () => {
  const embedding = (text: string) => Array.from({ length: 32 }, (_, index) => text.charCodeAt(index) % 7 || 1);
  const { url, requests } = await embeddingsApi(({ input }) => ({
    body: { data: input.map((text) => ({ embedding: embedding(text) })) },
  }));
  async function textsSentFor(question: string) {
    vi.resetModules();
    const [{ openMemory }, { openaiEmbedder }] = [await import("agent-memlab"), await import("agent-memlab/embed")];
    const memory = await openMemory({ path: ":memory:", embedder: openaiEmbedder({ url, model: "tiny" }) });
    await memory.add({ text: question.toUpperCase() }, { user: "ann" });
    requests.length = 0;
    await memory.recall(question, { user: "ann", budget: 50 }).finally(memory.close);
    return requests.flatMap(({ input }) => input);
  }
  expect((await textsSentFor("tea")).length).toBeGreaterThan(1000);
  const files = readdirSync(join(cache, "examples"));
  expect(await textsSentFor("rent")).toEqual(["rent", expect.any(String)]);
  expect(readdirSync(join(cache, "examples"))).toEqual(files);
});
