import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { localEmbedder } from "agent-memlab/embed";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { download } from "../src/download.ts";
import { MODEL, REVISION, TOKENIZER, WEIGHTS } from "../src/model-files.ts";
import { modelFolder } from "../src/model-folder.ts";

const content = randomBytes(300_000);
const file = { path: "weights.bin", bytes: content.length, sha256: createHash("sha256").update(content).digest("hex") };

let folder: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "memlab-model-"));
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true });
});

async function mockHub(answer: (response: ServerResponse, path: string) => unknown) {
  const server = createServer((request, response) => answer(response, request.url!)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function useEmptyCache(hub: string) {
  vi.stubEnv("HF_ENDPOINT", hub);
  vi.stubEnv("MEMLAB_CACHE", folder);
  vi.stubEnv("MEMLAB_MODEL_FOLDER", "");
}

test.each<[string, (response: ServerResponse) => unknown]>([
  ["cut half way", (response) => response.write(content.subarray(0, 100_000), () => response.destroy())],
  ["that ends early", (response) => response.end(content.subarray(0, 100_000))],
  ["that runs on", (response) => response.end(Buffer.concat([content, content]))],
  ["of other bytes", (response) => response.end(randomBytes(content.length))],
  ["that is refused", (response) => response.writeHead(503).end()],
])("a download %s leaves nothing behind", async (_name, answer) => {
  const hub = await mockHub(answer);
  await expect(download([file], { sources: [hub], folder, otherwise: "" })).rejects.toMatchObject({
    code: "MODEL_UNAVAILABLE",
  });
  expect(await readdir(folder)).toEqual([]);
});

test("downloads at the same time all succeed and leave one whole file", async () => {
  const hub = await mockHub((response) => response.end(content));
  await Promise.all(Array.from({ length: 6 }, () => download([file], { sources: [hub], folder, otherwise: "" })));
  expect(await readdir(folder)).toEqual([file.path]);
  expect(content.equals(await readFile(join(folder, file.path)))).toBe(true);
});

test("a cache that cannot be written to names the setting to change", async () => {
  const hub = await mockHub((response) => response.end(content));
  await writeFile(join(folder, "file"), "");
  await expect(download([file], { sources: [hub], otherwise: "", folder: join(folder, "file") })).rejects.toThrow(
    /MEMLAB_CACHE/,
  );
});

test("an embedder says how to go on while the hub is down, then downloads once, and mends a damaged cache", async () => {
  const original = await modelFolder({});
  const served: string[] = [];
  let online = false;
  useEmptyCache(
    await mockHub(async (response, path) => {
      if (!online) return response.destroy();
      served.push(path.replace(`/${MODEL}/resolve/${REVISION}/`, ""));
      response.end(await readFile(join(original, served.at(-1)!)));
    }),
  );
  const onDownload = vi.fn();
  const embedder = localEmbedder({ onDownload });
  await expect(embedder.embed(["hello"], "query")).rejects.toMatchObject({
    code: "MODEL_UNAVAILABLE",
    message: expect.stringMatching(/MEMLAB_MODEL_FOLDER.*--keyword-only/),
  });

  online = true;
  await Promise.all([embedder.embed(["hello"], "query"), embedder.embed(["again"], "query")]);
  await modelFolder({});
  expect(served).toEqual([TOKENIZER.path, WEIGHTS.path]);
  expect(onDownload).toHaveBeenLastCalledWith(TOKENIZER.bytes + WEIGHTS.bytes, TOKENIZER.bytes + WEIGHTS.bytes);

  await writeFile(join(folder, MODEL, TOKENIZER.path), " ".repeat(TOKENIZER.bytes));
  await modelFolder({});
  expect(served.slice(2)).toEqual([TOKENIZER.path]);
});

test.each([
  ["a hub whose main has moved on", REVISION],
  ["a mirror that has only main", "main"],
])("the default model comes from %s", async (_name, revision) => {
  const original = await modelFolder({});
  const start = `/${MODEL}/resolve/${revision}/`;
  useEmptyCache(
    await mockHub(async (response, path) => {
      if (path.startsWith(start)) return response.end(await readFile(join(original, path.slice(start.length))));
      return revision === "main" ? response.writeHead(404).end() : response.end("newer");
    }),
  );
  expect(await modelFolder({})).toBe(join(folder, MODEL));
});

test("a named folder is used as it is, and nothing is downloaded into it", async () => {
  const original = await modelFolder({});
  const asked = vi.fn((response: ServerResponse) => response.end());
  useEmptyCache(await mockHub(asked));
  expect(await modelFolder({ folder: original })).toBe(original);
  vi.stubEnv("MEMLAB_MODEL_FOLDER", folder);
  await expect(modelFolder({})).rejects.toMatchObject({ code: "MODEL_UNAVAILABLE", file: folder });
  expect(asked).not.toHaveBeenCalled();
});

test("closing gives up a download that has stalled", async () => {
  const asked = vi.fn();
  useEmptyCache(await mockHub(asked));
  const embedder = localEmbedder();
  const outcome = embedder.embed(["hello"], "query").catch((error) => error);
  await vi.waitFor(() => expect(asked).toHaveBeenCalled(), 30_000);
  await embedder.close?.();
  expect(await outcome).toMatchObject({ code: "MODEL_UNAVAILABLE" });
});
