import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Readable } from "node:stream";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { type NewMemory, openMemory } from "agent-memlab";
import { o200k } from "agent-memlab/format";
import { expect, onTestFinished, test, vi } from "vitest";
import { boundedLines } from "../src/mcp/bounded-lines.ts";
import { fromSource, memlab, tempFolder } from "./memlab.ts";

async function connect(flags: string[], env: Record<string, string> = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [...fromSource.args, "mcp", "--user", "priya", ...flags],
    env: { ...fromSource.env, ...env },
    stderr: "pipe",
  });
  const seen = { stderr: "", protocolErrors: [] as Error[] };
  transport.stderr?.on("data", (chunk) => {
    seen.stderr += chunk;
  });
  const client = new Client({ name: "test", version: "1" });
  client.onerror = (error) => seen.protocolErrors.push(error);
  await client.connect(transport);
  onTestFinished(() => client.close());

  async function call(name: string, input: Record<string, unknown> = {}) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const [{ text }] = content as [{ text: string }];
    if (isError) throw new Error(text);
    return text;
  }
  return { client, call, seen, list: async (input = {}) => JSON.parse(await call("list", input)) };
}

/** An environment with an empty cache, whose model hub is a local server. */
async function withHub(listener: RequestListener) {
  const hub = createServer(listener).listen(0, "127.0.0.1");
  await once(hub, "listening");
  onTestFinished(() => hub.close().closeAllConnections());
  const { port } = hub.address() as AddressInfo;
  return { HF_ENDPOINT: `http://127.0.0.1:${port}`, MEMLAB_CACHE: tempFolder(), MEMLAB_MODEL_FOLDER: "" };
}

test("an agent remembers, updates, recalls, lists and forgets, across a restart", async () => {
  const db = join(tempFolder(), "memory.db");
  const other = await openMemory({ path: db, embedder: false });
  onTestFinished(() => other.close());
  await other.add({ text: "Tomas works at a bakery", key: "employer" }, { user: "tomas" });

  const first = await connect(["--db", db, "--keyword-only"]);
  const { tools } = await first.client.listTools();
  expect(tools.map((tool) => tool.name)).toEqual(["remember", "recall", "list", "forget"]);
  const before = new Date().toISOString();
  await first.call("remember", { text: "Priya works at Calico Systems", key: "employer" });
  await first.call("remember", { text: "Priya works at Northwind", key: "employer", at: "2024-05-01" });
  await first.call("remember", { text: "Priya adopted a greyhound" });
  await expect(first.call("recall", { question: "bakery", user: "tomas" })).rejects.toThrow(/user/);
  await expect(first.call("remember", { text: "x", at: "soon" })).rejects.toThrow(/ISO 8601/);
  await expect(first.call("forget")).rejects.toThrow(/exactly one/);
  await first.client.close();

  const { call, list } = await connect(["--db", db]);
  await vi.waitFor(async () => expect((await other.stats({ user: "priya" })).users[0]?.unembedded).toBe(0), 60_000);
  const context = await call("recall", { question: "Where does Priya work?", budget: 40 });
  expect(context).toContain("Calico");
  expect(context).not.toMatch(/Northwind|bakery/);
  expect(o200k(context)).toBeLessThanOrEqual(40);
  expect(await call("recall", { question: "Where does Priya work?", asOf: "2024-06-01" })).toContain("Northwind");
  expect(await call("recall", { question: "Where does Priya work?", budget: 3 })).toMatch(/^No room/);

  const page = await list({ limit: 2 });
  expect(page.memories[0].at >= before).toBe(true);
  expect(page.memories.map((memory: { superseded?: true }) => memory.superseded)).toEqual([undefined, true]);
  const { memories: dogs } = await list({ question: "Which dog?", limit: 1 });
  expect(await list({ cursor: page.cursor })).toEqual({ memories: dogs });

  expect(await call("forget", { ids: [dogs[0].id] })).toBe("Forgot 1 memory.");
  expect(await call("forget", { key: "employer" })).toBe("Forgot 2 memories.");
  expect((await other.stats()).users).toMatchObject([{ user: "tomas", memories: 1 }]);
});

test("a blank counts as a field left out, and never as everything", async () => {
  const { client, call, list } = await connect(["--db", ":memory:", "--keyword-only"]);
  const [remember, , listTool] = (await client.listTools()).tools;
  expect(remember.inputSchema).toMatchObject({ required: ["text"], properties: { key: { type: "string" } } });
  expect(listTool.inputSchema.required).toBeUndefined();

  await call("remember", { text: "Priya likes tea", key: "drink", speaker: null, at: "" });
  await call("remember", { text: "Priya has a cat", key: "" });
  expect(await call("recall", { question: "tea", budget: null, speaker: "" })).toContain("likes tea");
  await expect(call("forget", { ids: [], key: "", session: null, all: false })).rejects.toThrow(/exactly one/);
  expect(await call("forget", { ids: [], key: "drink", all: false })).toBe("Forgot 1 memory.");
  expect((await list({ question: "", cursor: "", limit: null })).memories).toMatchObject([{ text: "Priya has a cat" }]);
});

test("forget by subject shows first, its code outlives a restart, and --also users are only read", async () => {
  const db = join(tempFolder(), "memory.db");
  const memory = await openMemory({ path: db, embedder: false });
  onTestFinished(() => memory.close());
  await memory.add({ text: "The team's diabetes leaflet is in the hall" }, { user: "team" });
  const flags = ["--db", db, "--keyword-only", "--also", "team"];
  const first = await connect(flags);
  await first.call("remember", { text: "Priya has diabetes" });
  await first.call("remember", { text: "Priya is away", expiresAt: "2999-01-01" });
  expect(await first.call("recall", { question: "diabetes" })).toContain("[team] The team's");
  expect(await first.call("list", { question: "diabetes" })).not.toContain("leaflet");
  const shown = await first.call("forget", { subject: "diabetes", confirm: "", ids: [], all: false });
  expect(shown).toMatch(/^Nothing is erased yet.* 1 memory:\n.*Priya has diabetes/);
  const [, confirm] = /confirm: "(.+)"/.exec(shown)!;
  await expect(first.call("forget", { all: true, confirm })).rejects.toThrow(/only with subject/);
  await expect(first.call("forget", { all: true, subject: "diabetes" })).rejects.toThrow(/exactly one/);
  await first.client.close();

  const { call, list } = await connect(flags);
  expect(await call("forget", { subject: "diabetes", confirm })).toMatch(/^The subject is forgotten. Erased 1 memory/);
  expect((await list()).memories).toMatchObject([{ text: "Priya is away", expiresAt: "2999-01-01T00:00:00.000Z" }]);
  expect(await call("forget", { all: true })).toBe("Forgot 1 memory.");
  expect((await memory.stats()).users).toMatchObject([{ user: "team", memories: 1 }]);
});

test("over another embedder's vectors it recalls by keyword, and does not forget by subject", async () => {
  const path = join(tempFolder(), "memory.db");
  const memory = await openMemory({ path, embedder: { id: "own", embed: async (texts) => texts.map(() => [1, 0]) } });
  await memory.add({ text: "Priya likes tea" }, { user: "priya" });
  await memory.close();
  const hub = vi.fn((_request, response) => response.writeHead(503).end());
  const { call } = await connect(["--db", path], await withHub(hub));
  expect(await call("recall", { question: "tea" })).toMatch(/likes tea[\s\S]*keyword only.*"own"/);
  await expect(call("forget", { subject: "tea" })).rejects.toThrow(/Cannot search by subject just now/);
  expect(hub).not.toHaveBeenCalled();
});

type Listed = { id: string; text: string; moreCopies?: string[] };

test("list gives every copy of a match, so that forget can erase the fact", async () => {
  const db = join(tempFolder(), "memory.db");
  const memory = await openMemory({ path: db, embedder: false });
  onTestFinished(() => memory.close());
  const times = (count: number, make: (n: number) => NewMemory) => Array.from({ length: count }, (_, n) => make(n));
  await memory.add({ text: "My rent is 940" }, { user: "tomas" });
  await memory.add(
    [
      ...times(1100, (n) => ({ text: `Rent of flat ${n} is due` })),
      ...times(40, () => ({ text: "My locker code is 4417" })),
      ...times(3, (n) => ({ text: "Okay", session: `chat ${n}` })),
    ],
    { user: "priya" },
  );
  const { call, list } = await connect(["--db", db, "--keyword-only"]);
  for (const text of ["My rent is 940", "my  rent is 940.", "My rent is 940"]) await call("remember", { text });
  for (const session of ["a", "b", "c"]) await call("remember", { text: "My rent is 940", key: "rent", session });
  const idsOf = async (words: string, input: object): Promise<string[]> =>
    (await list(input)).memories
      .filter(({ text }: Listed) => text.includes(words))
      .flatMap(({ id, moreCopies = [] }: Listed) => [id, ...moreCopies]);

  const { memories } = await list({ question: "rent 940" });
  expect(memories).toHaveLength(50);
  expect(memories.slice(0, 6)).toMatchObject(Array(6).fill({ text: expect.stringContaining("is 940") }));
  expect(await idsOf("is 940", { question: "rent 940", session: "c" })).toHaveLength(1);
  expect(await idsOf("Okay", { question: "Who said okay?", limit: 1 })).toHaveLength(1);
  expect((await list({ question: "locker code" })).memories).toHaveLength(10);

  for (const [words, limit, count] of [
    ["is 940", 2, 6],
    ["is 4417", 50, 40],
  ] as const) {
    const ids = await idsOf(words, { question: words, limit });
    expect([ids.length, await call("forget", { ids })]).toEqual([count, `Forgot ${count} memories.`]);
    expect(await call("recall", { question: words })).not.toContain(words);
  }
});

test("a pinned key stays pinned through new values, until it is unpinned", async () => {
  const { call } = await connect(["--db", ":memory:", "--keyword-only"]);
  const shownAfter = async (input: object) => {
    await call("remember", { key: "diet", ...input });
    return (await call("recall", { question: "xylophone" })).match(/Diet: \w+/g);
  };
  expect(await shownAfter({ text: "Diet: vegan", pinned: true })).toEqual(["Diet: vegan"]);
  expect(await shownAfter({ text: "Diet: keto" })).toEqual(["Diet: keto"]);
  expect(await shownAfter({ text: "Diet: halal", pinned: null })).toEqual(["Diet: halal"]);
  expect(await shownAfter({ text: "Diet: other", key: "cat's diet" })).toEqual(["Diet: halal"]);
  expect(await shownAfter({ text: "Diet: none", pinned: false })).toBeNull();
  expect(await shownAfter({ text: "Diet: paleo" })).toBeNull();
});

test("a message of 20 MB gets an error, and the calls around it are answered", async () => {
  const { call, seen } = await connect(["--db", ":memory:", "--keyword-only"]);
  const texts = ["tea", "x".repeat(20e6), "\u0001".repeat(999_990).concat(" rum")];
  expect(await Promise.allSettled(texts.map((text) => call("remember", { text })))).toMatchObject([
    { status: "fulfilled" },
    { reason: { code: -32600, message: expect.stringContaining("at most 10 MB") } },
    { status: "fulfilled" },
  ]);
  expect(await call("recall", { question: "tea" })).toContain("tea");
  expect(seen.protocolErrors).toEqual([]);
});

const params = JSON.stringify({ id: 1, text: '"id":2,'.repeat(500), more: { a: 0, id: 3 } });

test.each([
  [`{"jsonrpc":"2.0","id":70,"method":"m","params":${params}}`, 70],
  [`{ "method": "m", "id": "a\\"b", "params": ${params} }\r`, 'a"b'],
  [`{"params":${params},"id":0,"method":"m","jsonrpc":"2.0"}`, 0],
  [`{"method":"m","params":${params}}`, undefined],
  ["x".repeat(5000), undefined],
])("an overlong line is refused under its own id, wherever that stands (%#)", async (line, id) => {
  const bytes = Buffer.from(`é\n${line}\nlast\n`);
  for (const size of [1, 700, bytes.length]) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    );
    const refuse = vi.fn();
    const lines = await Readable.from(boundedLines(Readable.from(chunks), 3000, refuse)).toArray();
    expect([lines.map(String), refuse.mock.calls]).toEqual([["é\n", "last\n"], [[id]]]);
  }
});

test("it serves while the model is downloading, and a dependency that logs does not reach the client", async () => {
  const noisyFetch = `const real = fetch; globalThis.fetch = (...a) => { console.log("fetching"); return real(...a); }`;
  const { call, seen } = await connect(["--db", ":memory:"], {
    ...(await withHub((_request, response) => response.write("{"))),
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(noisyFetch)}`,
  });
  await call("remember", { text: "Priya is allergic to peanuts" });
  expect(await call("recall", { question: "peanuts" })).toMatch(
    /allergic to peanuts[\s\S]*keyword only.*still loading/,
  );
  expect(seen).toEqual({ stderr: expect.stringContaining("fetching"), protocolErrors: [] });
});

test("with no model to be had it says why, answers what it was asked, and ends with its input", async () => {
  const clientInfo = { name: "test", version: "1" };
  const input = [
    { id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "recall", arguments: { question: "peanuts" } } },
  ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const env = await withHub((_request, response) => response.writeHead(503).end());
  const { status, stdout } = await memlab(["mcp", "--db", ":memory:"], { env, input: input.join("") });

  const answers = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([status, ...answers.map((answer) => answer.id)]).toEqual([0, 1, 2]);
  expect(answers[1].result.content[0].text).toMatch(/^No match[\s\S]*keyword only.*503/);
});

test("times are in the server's zone, and list can go newest first", async () => {
  const db = join(tempFolder(), "memory.db");
  const { call, list } = await connect(["--db", db, "--keyword-only", "--time-zone", "America/Lima"]);
  for (const at of ["2025-04-02", "2025-04-03", "2025-04-01"]) await call("remember", { text: `Surfed ${at}`, at });
  expect(await call("recall", { question: "surfed", from: "2025-04-02", asOf: "2025-04-02" })).toBe(
    "Recalled memories (today is 2 April 2025):\n2 April 2025\n- Surfed 2025-04-02\n",
  );
  const { memories, cursor } = await list({ order: "newest", limit: 2 });
  expect(memories.map(({ at }) => at)).toEqual(["2025-04-03T05:00:00.000Z", "2025-04-02T05:00:00.000Z"]);
  expect((await list({ order: "newest", cursor })).memories).toMatchObject([{ text: "Surfed 2025-04-01" }]);
});
