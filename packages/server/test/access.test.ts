import { once } from "node:events";
import { get } from "node:http";
import { describe, expect, test } from "vitest";
import { memlab } from "../../cli/test/memlab.ts";
import { createApp } from "../src/app.ts";
import { SECRET, serve } from "./server.ts";

// From the router itself, so that a new route cannot be left out.
const { routes } = createApp({ memory: {}, mcp() {}, secret: SECRET, allowed: { hosts: [], origins: [] } });
const pathsWhere = (isWanted) => routes.filter(isWanted).map(({ path }) => path);
const guarded = pathsWhere(({ method, path }) => method !== "GET" && path !== "/*");

const server = await serve(["--keyword-only", "--allow-host", "Memory.Test", "--allow-origin", "https://app.test/"]);
const anns = await server.tokenFor({ user: "ann", also: ["team"] });
for (const user of ["ann", "bob", "team"])
  await server.call("add", { user, memories: { id: "m", text: `The code of ${user} is secret` } });

test.each(guarded)("%s refuses a missing token, a wrong one and another user's", async (path) => {
  const statusWith = async (token) => (await server.send(`${path}?user=bob`, { user: "bob" }, { token })).status;
  const [prefix, , signature] = anns.split(".");
  const altered = [prefix, Buffer.from('{"user":"bob"}').toString("base64url"), signature].join(".");
  expect(await Promise.all(["", `${SECRET}x`, altered, anns].map(statusWith))).toEqual([401, 401, 401, 403]);
  expect(await statusWith(SECRET)).not.toBeOneOf([401, 403]);
});

test("only the page, /health and /openapi.json are open", async () => {
  expect(guarded).toEqual(expect.arrayContaining(["/v1/add", "/v1/import", "/v1/export", "/mcp"]));
  for (const path of pathsWhere(({ method }) => method === "GET"))
    expect(path).toMatch(/^\/(health|openapi\.json|inspector\/.+)?$/);
  const statusOf = async (path) => (await fetch(new URL(path, server.link))).status;
  expect(await Promise.all(["/health", "/v1/stats", "/mcp", "/other"].map(statusOf))).toEqual([200, 401, 401, 401]);
});

describe("a user's token", () => {
  const asAnn = (name, fields) => server.call(name, fields, { token: anns });
  const question = { user: "ann", question: "code", budget: 100 };
  const chat = { user: "ann", session: "s", budget: 500, messages: [{ role: "user", content: "What is my code?" }] };

  test("reads the others that it was granted, and cannot write to them or list them", async () => {
    expect((await asAnn("recall", { ...question, also: ["team"] })).text).toContain("code of team");
    expect(await asAnn("add", { user: "team", memories: { text: "x" } })).toMatchObject({ status: 403 });
    expect(await asAnn("list", { user: "team" })).toMatchObject({ status: 403 });
  });

  test.each([[["bob"]], [["team", "bob"]], ["bob"], [[["bob"]]]])("is refused also: %j", async (also) => {
    expect(await asAnn("recall", { ...question, also })).toMatchObject({ status: 403 });
    expect(await asAnn("prepare", { ...chat, also })).toMatchObject({ status: 403 });
  });

  test("gets nothing of another user through a chat's state", async () => {
    const { state, recalled } = await asAnn("prepare", chat);
    expect(recalled.text).toContain("code of ann");
    state.recalled.owners = ["bob"];
    expect((await asAnn("prepare", { ...chat, state })).recalled).toMatchObject({ text: "", memories: [] });
  });

  test("sees only its user in stats, and imports only to its user", async () => {
    const stats = await asAnn("stats", {});
    expect([stats.users.map(({ user }) => user), stats.bytes]).toEqual([["ann"], undefined]);
    const line = '{"text": "planted", "user": "bob"}';
    expect(await asAnn("import?user=ann&keepUsers=always", line)).toMatchObject({ status: 403 });
    expect(await asAnn("import?user=ann&user=bob", line)).toMatchObject({ users: [{ user: "ann" }] });
    expect((await server.call("list", { user: "bob" })).memories).toHaveLength(1);
  });

  test("comes from memlab token too, and expires", async () => {
    async function statusUntil(time) {
      const env = { MEMLAB_TOKEN: SECRET };
      const { stdout } = await memlab(["token", "--user", "ann", "--expires-at", time], { env });
      return (await server.send("/v1/list", { user: "ann" }, { token: stdout.trim() })).status;
    }
    expect(await Promise.all(["2999-01-01", "2020-01-01"].map(statusUntil))).toEqual([200, 401]);
  });

  test("is not signed with a secret that could be guessed", async () => {
    const { stderr } = await memlab(["token", "--user", "ann"], { env: { MEMLAB_TOKEN: "short" } });
    expect(stderr).toContain("at least 16 characters");
  });
});

test.each([
  [{ Host: "localhost:8080" }, 200],
  [{ Host: "[::1]:8080" }, 200],
  [{ Host: "memory.test", Origin: "https://memory.test" }, 200],
  [{ Host: "localhost:8080", Origin: "http://localhost:8080" }, 200],
  [{ Origin: "https://app.test" }, 200],
  [{ Host: "other.test" }, 403],
  [{ Host: "localhost.other.test" }, 403],
  [{ Host: "localhost:8080", Origin: "http://localhost:3000" }, 403],
  [{ Origin: "https://other.test" }, 403],
  [{ Origin: "null" }, 403],
])("the headers %j get %i", async (headers, status) => {
  const [response] = await once(get(new URL("/health", server.link), { headers, agent: false }), "response");
  expect(response.resume().statusCode).toBe(status);
});

test("an allowed origin's browser may send a token", async () => {
  const headers = { Origin: "https://app.test", "Access-Control-Request-Headers": "authorization" };
  const response = await server.send("/v1/add", undefined, { method: "OPTIONS", token: "", headers });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "access-control-allow-origin": "https://app.test",
    "access-control-allow-headers": "authorization",
    "content-security-policy": expect.stringContaining("default-src 'none'"),
  });
});

test("with no MEMLAB_TOKEN it makes one, prints it in a link on loopback, and logs neither that nor any text", async () => {
  const own = await serve(["--keyword-only"], { MEMLAB_TOKEN: "" });
  const token = own.link.hash.replace("#token=", "");
  expect([own.link.hostname, token.length]).toEqual(["127.0.0.1", 32]);
  expect(await own.call("stats", {}, { token: "" })).toMatchObject({ status: 401 });
  await own.call("add", { user: "u", memories: { text: "zanzibar" } }, { token });
  await own.call("add", { user: "u", memories: { zanzibar: 1 } }, { token });
  await own.send(`/${token}?q=zanzibar`, "zanzibar");
  await own.send("/mcp?user=u", "zanzibar", { token, headers: { "Content-Type": "application/json" } });
  await own.stop();
  expect(own.log()).toContain("POST /v1/add 200");
  expect(own.log()).not.toMatch(new RegExp(`zanzibar|${token}`));
});
