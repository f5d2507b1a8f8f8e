import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, onTestFinished, test } from "vitest";
import { fromSource, tempFolder } from "../../cli/test/memlab.ts";
import { SECRET, serve } from "./server.ts";

const NAME = { name: "test", version: "1" };
const REVISION = "2026-07-28";
const current = () => new Client(NAME, { versionNegotiation: { mode: { pin: REVISION } } });

const server = await serve();

async function toolsOver(client, transport) {
  await client.connect(transport);
  onTestFinished(() => client.close());
  return async (name, input) => (await client.callTool({ name, arguments: input })).content[0].text;
}

const connect = (path, token, client = current(), Transport = StreamableHTTPClientTransport) =>
  toolsOver(
    client,
    new Transport(new URL(path, server.link), { requestInit: { headers: { Authorization: `Bearer ${token}` } } }),
  );

test.each([
  [REVISION, current, StreamableHTTPClientTransport],
  ["2025-11-25", () => new OlderClient(NAME), OlderTransport],
])("a client of %s has the memory of its token's user, and no other", async (user, makeClient, Transport) => {
  const client = makeClient();
  const mine = await connect("/mcp", await server.tokenFor({ user }), client, Transport);
  const theirs = await connect("/mcp?user=other", SECRET, makeClient(), Transport);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["remember", "recall", "list", "forget"]);

  await mine("remember", { text: "My bike is green" });
  expect(await mine("recall", { question: "bike" })).toContain("green");
  expect(await theirs("recall", { question: "bike" })).not.toContain("green");
  expect(await theirs("recall", { question: "bike", user })).not.toContain("green");
  expect((await server.call("list", { user })).memories).toMatchObject([{ text: "My bike is green" }]);
});

test("it recalls from those whom the token grants, and the address cannot add to them", async () => {
  await server.call("add", { user: "team", memories: { text: "We deploy on Tuesdays" } });
  const token = await server.tokenFor({ user: "ann", also: ["team"] });
  expect(await (await connect("/mcp", token))("recall", { question: "deploy" })).toContain("Tuesdays");
  expect((await server.send("/mcp?also=team&also=bob", {}, { token })).status).toBe(403);
});

test("the server's own token must name a user", async () => {
  expect((await (await server.send("/mcp", {})).json()).error).toMatchObject({ field: "user" });
});

test("it stops while a client is connected", async () => {
  await (await connect("/mcp?user=ann", SECRET))("list", {});
  expect(await server.stop()).toBe(0);
});

test("memlab mcp speaks the current revision over standard input too", async () => {
  const args = [...fromSource.args, "mcp", "--keyword-only", "--db", join(tempFolder(), "memory.db")];
  const call = await toolsOver(
    current(),
    new StdioClientTransport({ command: process.execPath, args, env: fromSource.env }),
  );
  await call("remember", { text: "My bike is green" });
  expect(await call("recall", { question: "bike" })).toContain("green");
});
