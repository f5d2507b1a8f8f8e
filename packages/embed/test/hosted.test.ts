import { inspect } from "node:util";
import { createOpenAI } from "@ai-sdk/openai";
import { openMemory } from "agent-memlab";
import { aiSdkEmbedder } from "agent-memlab/ai-sdk";
import { openaiEmbedder } from "agent-memlab/embed";
import { describe, expect, test } from "vitest";
import type { HostedOptions } from "../src/hosted-embedder.ts";
import { embeddings, embeddingsApi } from "./servers.ts";

const key = "sk-made-up-4417";
const sdkModel = (baseURL: string) => createOpenAI({ baseURL, apiKey: key }).embedding("tiny");
const refusal = (status: number, message = "No") => ({ status, body: { error: { message } } });

describe.each([
  ["openai:tiny", (url: string, options?: HostedOptions) => openaiEmbedder({ url, model: "tiny", key, ...options })],
  [
    "ai-sdk:openai.embedding/tiny",
    (url: string, options?: HostedOptions) => aiSdkEmbedder({ model: sdkModel(url), ...options }),
  ],
])("%s", (id, embedderAt) => {
  test("sends the model, the key and each kind's prefix", async () => {
    const { url, requests } = await embeddingsApi();
    const embedder = embedderAt(url, { queryPrefix: "q: ", documentPrefix: "doc: ", languages: ["de"] });
    expect(await embedder.embed(["a"], "query")).toEqual([[4, 1]]);
    await embedder.embed(["b"], "document");
    const common = { path: "/v1/embeddings", authorization: `Bearer ${key}`, model: "tiny" };
    expect(requests).toMatchObject([{ ...common, input: ["q: a"] }, { input: ["doc: b"] }]);
    expect(embedder.languages).toEqual(["de"]);
  });

  test("its id changes with what changes the vectors, and with nothing else", async () => {
    const { url } = await embeddingsApi();
    expect(embedderAt(url, { retries: 9, batchSize: 2, languages: ["en"] }).id).toBe(id);
    expect(embedderAt(url, { queryPrefix: "q: " }).id).toBe(`${id}#53e3f03a8b4cb7dc8db3`);
    expect(embedderAt(url, { queryPrefix: "q: ", id: "own" }).id).toBe("own");
  });

  test.each([
    [undefined, [96, 4]],
    [40, [40, 40, 16, 4]],
  ])("with a batch size of %s, 100 texts go as %j and keep their order", async (batchSize, sizes) => {
    const { url, requests } = await embeddingsApi();
    const texts = Array.from({ length: 100 }, (_, index) => "x".repeat(index + 1));
    const embedder = embedderAt(url, { batchSize });
    expect(await embedder.embed([], "document")).toEqual([]);
    expect(await embedder.embed(texts, "document")).toEqual(texts.map((text) => [text.length, 1]));
    expect(requests.map(({ input }) => input.length)).toEqual(sizes);
  });

  test("tries again after a rate limit or a server's fault, and not after a refusal", async () => {
    const answers = [refusal(429), refusal(500), undefined, refusal(400, "Too long")];
    const { url, requests } = await embeddingsApi((request, earlier) => answers[earlier] ?? embeddings(request));
    expect(await embedderAt(url).embed(["a"], "query")).toEqual([[1, 1]]);
    await expect(embedderAt(url).embed(["a"], "query")).rejects.toThrow("Too long");
    expect(requests).toHaveLength(4);
  });

  test("a lasting rate limit ends an add with no further request, and the text stays", async () => {
    const { url, requests } = await embeddingsApi(() => refusal(429));
    const memory = await openMemory({ path: ":memory:", embedder: embedderAt(url, { retries: 1 }) });
    const adding = memory.add([{ text: "tea" }, { text: "rent" }], { user: "ann" });
    await expect(adding).rejects.toMatchObject({ code: "EMBEDDER_FAILED" });
    expect(requests).toHaveLength(2);
    expect((await memory.stats()).users).toMatchObject([{ memories: 2, unembedded: 2 }]);
    await memory.close();
  });

  test("an abort ends a request with the caller's reason", async () => {
    const [stop, reason] = [new AbortController(), new Error("Enough")];
    const { url, requests } = await embeddingsApi(() => void stop.abort(reason));
    await expect(embedderAt(url).embed(["a"], "query", { signal: stop.signal })).rejects.toBe(reason);
    expect(requests).toHaveLength(1);
  });

  test("a server that never answers is given up", async () => {
    const { url } = await embeddingsApi(() => undefined);
    await expect(embedderAt(url, { timeoutMs: 20 }).embed(["a"], "query")).rejects.toThrow(/within 20 ms.*timeoutMs/);
  });
});

test("openaiEmbedder orders the answer by its indexes, of which 0 may be left out", async () => {
  const data = [{ index: 1, embedding: [2] }, { embedding: [1] }];
  const { url, requests } = await embeddingsApi(() => ({ body: { data } }));
  const embedder = openaiEmbedder({ url: `${url}/embeddings`, model: "tiny", dimensions: 1 });
  expect(await embedder.embed(["a", "b"], "query")).toEqual([[1], [2]]);
  expect(requests).toEqual([{ path: "/v1/embeddings", model: "tiny", input: ["a", "b"], dimensions: 1 }]);
  expect(embedder.id).toMatch(/^openai:tiny#/);
});

test.each([
  [{ body: { models: [] } }, 'not a list of embeddings: {"models":[]}'],
  [{ body: { data: [] } }, "0 embeddings for 1 texts"],
  [refusal(401, `Wrong key ${key}`), "HTTP 401 Wrong key [key]"],
])("openaiEmbedder explains the answer %j, and never shows the key", async (answer, message) => {
  const { url } = await embeddingsApi(() => answer);
  const error = await openaiEmbedder({ url, model: "tiny", key })
    .embed(["a"], "query")
    .catch((error) => error);
  expect(error.message).toContain(message);
  expect(inspect(error, { depth: null, showHidden: true })).not.toContain(key);
});

test("aiSdkEmbedder gives the provider the options of each kind", async () => {
  const { url, requests } = await embeddingsApi();
  const embedder = aiSdkEmbedder({ model: sdkModel(url), providerOptions: (kind) => ({ openai: { user: kind } }) });
  await embedder.embed(["a"], "query");
  await embedder.embed(["a"], "document");
  expect(requests).toMatchObject([{ user: "query" }, { user: "document" }]);
  expect(embedder.id).toMatch(/tiny#/);
});

test.each([
  [() => openaiEmbedder({ model: "tiny" } as never), "options.url is required"],
  [() => openaiEmbedder({ url: "localhost:11434", model: "tiny" }), "options.url must be an http"],
  [() => openaiEmbedder({ url: "http://127.0.0.1", model: "tiny", apiKey: key } as never), 'no field "apiKey"'],
  [() => aiSdkEmbedder({ model: createOpenAI({ apiKey: key }).chat("tiny") as never }), "must be an embedding model"],
])("bad options are refused at once (%#)", (make, message) => expect(make).toThrow(message));
