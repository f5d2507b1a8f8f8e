import { execFile } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { completion, endpoint } from "../../cli/test/endpoint.ts";
import { memlab, root, tempFolder } from "../../cli/test/memlab.ts";
import { newDatabase, postgresSetting } from "../../store/test/support/postgres.ts";
import { configured, SECRET, serve } from "./server.ts";

const user = "ann";
const PATIENT = { timeout: 60_000 };
const unembedded = async ({ call }) => (await call("stats", { user })).users[0].unembedded;

/** A function for a configuration file that waits until the test calls `open`. */
function gate() {
  const [reached, opened] = ["reached", "opened"].map((name) => join(tempFolder(), name));
  return {
    source: `import { existsSync, writeFileSync } from "node:fs";
      async function pass() {
        writeFileSync(${JSON.stringify(reached)}, "");
        while (!existsSync(${JSON.stringify(opened)})) await new Promise((go) => setTimeout(go, 20).unref());
      }`,
    reached: () => expect.poll(() => existsSync(reached), PATIENT).toBe(true),
    open: () => writeFileSync(opened, ""),
  };
}

test("a write does not wait for its vectors, and a restart makes those that a kill left out", async () => {
  const { source, reached, open } = gate();
  const flags = configured(`${source}
    export const embedder = { id: "slow", async embed(texts, kind) {
      if (kind === "document") await pass();
      return texts.map(() => [1, 0]);
    } };`);
  const env = { MEMLAB_DB: join(tempFolder(), "memory.db") };
  const first = await serve(flags, env);
  await first.call("add", { user, memories: { text: "My bike is green" } });
  await reached();
  expect((await first.call("recall", { user, question: "bike", budget: 50 })).text).toContain("green");
  expect(await unembedded(first)).toBe(1);
  await first.stop("SIGKILL");

  open();
  const second = await serve(flags, env);
  await expect.poll(() => unembedded(second), PATIENT).toBe(0);
});

test("a recall straight after a write finds it by meaning", async () => {
  const { call } = await serve([]);
  const recall = () => call("recall", { user, question: "Which dog?", budget: 50 });
  await expect.poll(recall, PATIENT).not.toHaveProperty("embedderError");
  expect(await call("recall", { user: 7, question: "A bad request harms no other", budget: 50 })).toHaveProperty(
    "field",
  );
  await call("add", { user, memories: { text: "I adopted a greyhound" } });
  expect((await recall()).text).toContain("greyhound");
});

test("when the embedder fails it goes on by keyword, and the error's words reach no log and no other user", async () => {
  const server = await serve(
    configured(`export const embedder = { id: "down", async embed(texts, kind) {
      if (kind === "query") return texts.map(() => [1, 0]);
      throw Object.assign(new Error("Cannot take " + texts), { status: 429 });
    } };`),
  );
  await server.call("add", { user, memories: { text: "zanzibar" } });
  await expect.poll(server.log, PATIENT).toContain("EMBEDDER_FAILED");

  const question = { user: "bob", question: "bike", budget: 50 };
  await server.call("add", { user: "bob", memories: { text: "My bike is green" } });
  const context = await server.call("recall", question);
  expect(context).toMatchObject({
    text: expect.stringContaining("green"),
    embedderError: { code: "MODEL_UNAVAILABLE" },
  });
  expect(await server.call("recall", { ...question, keywordFallback: false })).toMatchObject({ status: 503 });
  expect(await server.call("find", { user: "bob", subject: "bike" })).toMatchObject({ status: 503 });
  expect(server.log() + JSON.stringify(context)).not.toContain("zanzibar");
});

test("a fault in a stage is a 500 whose place is logged, and not its message", async () => {
  const server = await serve(
    configured("export const embedder = false, decompose = function split(text) { throw new RangeError(text) }"),
  );
  const failure = await server.call("recall", { user, question: "zanzibar", budget: 50 });
  expect(failure).toMatchObject({ status: 500, code: "INTERNAL" });
  await expect.poll(server.log, PATIENT).toMatch(/RangeError\s+at .*split/);
  expect(server.log() + failure.message).not.toContain("zanzibar");
});

test("with a language model, facts follow a recorded chat", async () => {
  const fact = { turn: 1, quote: "I live in Oslo", key: "home", text: "Lives in Oslo." };
  const { url, requests } = await endpoint(() => completion(JSON.stringify({ facts: [fact] })));
  const { call } = await serve(["--keyword-only", "--llm-url", url, "--llm", "small", "--learn-after", "0"]);
  await call("record", { user, session: "s", messages: [{ role: "user", content: "I live in Oslo." }] });
  await expect
    .poll(async () => (await call("list", { user, filter: { key: "home" } })).memories, PATIENT)
    .toMatchObject([{ text: fact.text }]);
  expect(await call("learn", { user })).toMatchObject({ turns: 0 });
  expect(requests).toHaveLength(1);
});

test("SIGTERM takes no new request, and finishes the one under way", async () => {
  const { source, reached, open } = gate();
  const server = await serve(
    configured(`${source}
      export const embedder = false, rerank = async (_, texts) => (await pass(), texts.map(() => 1));`),
  );
  await server.call("add", { user, memories: [{ text: "My bike is green" }, { text: "Her bike is red" }] });
  const underWay = server.call("recall", { user, question: "bike", budget: 50 });
  await reached();
  const stopped = server.stop();
  await expect.poll(() => fetch(new URL("/health", server.link)).catch(() => "refused"), PATIENT).toBe("refused");
  open();
  expect((await underWay).text).toContain("green");
  expect(await stopped).toBe(0);
});

test("a port in use is explained", async () => {
  const { link } = await serve();
  const result = await memlab(["serve", "--keyword-only", "--db", ":memory:", "--port", link.port]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("Try another --port") });
});

const postgres = postgresSetting("MEMLAB_TEST_POSTGRES", "the test of two servers");

test.skipIf(!postgres)("two servers share one Postgres, and each other's tokens", async () => {
  const env = { MEMLAB_DB: await newDatabase(postgres) };
  const servers = await Promise.all([serve([], env), serve([], env)]);
  const token = await servers[0].tokenFor({ user });
  const call = (n, name, fields) => servers[n % 2].call(name, { user, ...fields }, { token });
  await Promise.all(
    Array.from({ length: 20 }, (_, n) => call(n, "add", { memories: { id: `${n}`, text: `Shelf ${n}` } })),
  );
  await call(0, "add", { memories: { id: "dog", text: "I adopted a greyhound" } });
  await expect.poll(() => unembedded(servers[1]), PATIENT).toBe(0);
  const recalled = async (n) => (await call(n, "recall", { question: "Which dog?", budget: 20 })).text;
  await expect.poll(() => recalled(1), PATIENT).toContain("greyhound");
  await call(1, "forget", { ids: ["dog"] });
  expect(await recalled(0)).not.toContain("greyhound");
  expect((await call(0, "list")).memories).toHaveLength(20);
});

test("the Python example remembers across chats", async () => {
  const { link } = await serve();
  const env = { ...process.env, MEMLAB_URL: link.origin, MEMLAB_TOKEN: SECRET };
  const { stdout } = await promisify(execFile)("python3", [join(root, "examples/client.py")], { env });
  expect(stdout).toMatch(/Recalled memories.*peanuts.*What am I allergic to/s);
  expect(stdout).toContain("Forgot 3");
});
