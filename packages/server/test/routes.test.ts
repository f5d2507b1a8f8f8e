import { readdirSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import { openMemory } from "agent-memlab";
import { expect, test } from "vitest";
import { tempFolder } from "../../cli/test/memlab.ts";
import { OPERATIONS } from "../src/routes/operations.ts";
import { serve } from "./server.ts";

const uploads = tempFolder();
const server = await serve(["--keyword-only"], { TMPDIR: uploads });

/** Holds the request and its result to what /openapi.json is made from. */
async function call(name, fields) {
  const { input, output } = OPERATIONS.find((operation) => operation.name === name);
  input.parse(fields);
  const result = await server.call(name, fields);
  output.parse(result);
  return result;
}

const texts = (memories) => memories.map(({ text }) => text);

test("a memory is added, recalled, corrected, found and forgotten", async () => {
  const user = "ann";
  const memories = [
    { text: "I work at Tern", key: "employer", at: "2024-01-08", session: "s" },
    { text: "Answer in Welsh", pinned: true },
  ];
  const [id] = await call("add", { user, memories });
  const context = await call("recall", { user, question: "Where do I work?", budget: 100, explain: true, why: [id] });
  expect(context).toMatchObject({ text: expect.stringContaining("Tern"), why: [{ answer: "It was recalled." }] });
  expect((await call("profile", { user, budget: 100 })).text).toContain("Welsh");

  await call("update", { user, id, patch: { text: "I work at Calico", key: null } });
  expect(await call("get", { user, id })).not.toHaveProperty("key");
  expect(texts(await call("find", { user, subject: "Calico" }))).toEqual(["I work at Calico"]);
  expect(await call("sessions", { user })).toMatchObject([{ session: "s", memories: 1 }]);
  const { cursor } = await call("list", { user, limit: 1 });
  expect(texts((await call("list", { user, cursor })).memories)).toEqual(["Answer in Welsh"]);

  expect(await call("forget", { user, ids: [id] })).toBe(1);
  expect(await call("get", { user, id })).toBeNull();
  expect(await call("reindex", {})).toBeNull();
  expect((await call("stats", { user })).users).toMatchObject([{ memories: 1 }]);
});

test("a chat is recorded, and the next is prepared with what it needs, under a state that survives JSON", async () => {
  const said = [
    { role: "user", content: "My locker code is 4471" },
    { role: "assistant", content: "Noted." },
  ];
  const chat = { user: "ben", session: "first", messages: said };
  expect(await call("record", chat)).toEqual({ added: 2, removed: 0 });
  expect(await call("record", { ...chat, format: "openaiChat" })).toEqual({ added: 0, removed: 0 });

  const messages = [{ role: "user", parts: [{ text: "What is my locker code?" }] }];
  const next = { user: "ben", session: "second", messages, budget: 500, strategy: "firstFit" };
  const prepared = await call("prepare", next);
  expect(JSON.stringify(prepared.messages[0].parts)).toContain("4471");
  expect(await call("prepare", { ...next, state: prepared.state })).toMatchObject({
    messages: prepared.messages,
    prefixChanged: false,
  });
});

test("an export imports as another user, and the upload leaves nothing behind", async () => {
  const memories = Array.from({ length: 2500 }, (_, n) => ({ text: `Note ${n} ☃` }));
  await call("add", { user: "cy", memories });
  const lines = await (await server.send("/v1/export", { user: "cy" })).text();
  expect(await server.call("import?user=di&name=my%20export.jsonl", lines)).toMatchObject({
    files: [{ file: "my export.jsonl", memories: 2500 }],
    users: [{ user: "di", added: 2500 }],
  });
  expect(texts((await call("list", { user: "di", limit: 3000 })).memories)).toEqual(texts(memories));
  expect(await server.call("import?user=di&name=cut.jsonl", '{"text": "a"}\n{"te')).toMatchObject({
    file: "cut.jsonl",
    message: expect.not.stringContaining(uploads),
  });
  expect(readdirSync(uploads).filter((name) => name.startsWith("memlab-upload"))).toEqual([]);
});

test("null is a field left out", async () => {
  const fields = { user: "ed", question: "tea", budget: 10, also: null, filter: null };
  expect(await server.call("recall", fields)).toMatchObject({ text: "" });
  expect(await server.call("forget", { user: "ed", session: null })).toMatchObject({ code: "INVALID_INPUT" });
});

const long = [{ role: "user", content: "word ".repeat(50) }];
test.each([
  ["recall", { user: "u", question: "x" }, 400, { code: "INVALID_INPUT", field: "budget" }],
  ["recall", { question: "x", budget: 1 }, 400, { field: "user", message: "user is required." }],
  ["add", { user: "u", memory: {} }, 400, { message: expect.stringContaining("Its fields are: memories, user") }],
  ["add", { user: "u", memories: [{ text: "a", at: "soon" }] }, 400, { field: "memories[0].at" }],
  ["add", { user: "u", memories: { text: "a".repeat(1e6 + 1) } }, 413, { code: "LIMIT_EXCEEDED", limit: 1e6 }],
  ["add", "{not json", 400, { message: expect.stringContaining("one JSON object") }],
  ["add", "[]", 400, { message: expect.stringContaining("one JSON object") }],
  ["add", Buffer.from('{"user":"u","memories":{"text":"café"}}', "latin1"), 400, { code: "INVALID_INPUT" }],
  ["update", { user: "u", id: "none", patch: { text: "a" } }, 404, { code: "NOT_FOUND" }],
  ["prepare", { user: "u", session: "s", messages: long, budget: 5 }, 422, { needed: expect.any(Number) }],
  ["record", { user: "u", session: "s", messages: long, format: "x" }, 400, { field: "format" }],
  ["record", { user: "u", session: "s", messages: [{ said: "x" }] }, 400, { field: "messages" }],
  ["learn", { user: "u" }, 400, { message: expect.stringContaining("--llm") }],
  ["export", { user: "u", filter: { from: "soon" } }, 400, { field: "filter.from" }],
  ["import?user=u&name=../up.md", "text", 400, { field: "name" }],
  ["import?user=u&name=a.bin", Buffer.from([0, 1, 2, 0, 255]), 422, {}],
  ["remember", {}, 404, { code: "NO_SUCH_ROUTE" }],
])("%s: bad request %# keeps its code and gets a fitting status", async (name, body, status, error) => {
  expect(await server.call(name, body)).toMatchObject({ status, ...error });
});

test("a GET is told to be a POST", async () => {
  const response = await server.send("/v1/stats", undefined, { method: "GET" });
  expect([response.status, response.headers.get("Allow")]).toEqual([405, "POST"]);
});

test("a body past the limit is refused, whether or not it declares its length", async () => {
  const body = JSON.stringify({ user: "u", memories: { text: "a".repeat(11 * 2 ** 20) } });
  const refusal = { status: 413, limit: 10 * 2 ** 20 };
  expect(await server.call("add", body)).toMatchObject(refusal);
  expect(await server.call("add", new Blob([body]).stream(), { duplex: "half" })).toMatchObject(refusal);
});

test("/openapi.json is valid, and has a route for each method of a memory", async () => {
  const document = await (await fetch(new URL("/openapi.json", server.link))).json();
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const memory = await openMemory({ path: ":memory:", embedder: false });
  await memory.close();
  const methods = Object.keys(memory).map((name) => (name === "close" ? "/v1/token" : `/v1/${name}`));
  expect(Object.keys(document.paths).sort()).toEqual(methods.sort());
  const { schema } = document.paths["/v1/recall"].post.requestBody.content["application/json"];
  expect(schema.required.sort()).toEqual(["budget", "question", "user"]);
});
