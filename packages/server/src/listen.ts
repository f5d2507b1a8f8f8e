import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "./app.ts";
import type { Opened } from "./background/embedding.ts";
import { servedMemory } from "./background/served-memory.ts";
import type { Allowed } from "./guards/hosts.ts";
import { mcpOverHttp } from "./mcp/over-http.ts";

/** Under the 30 seconds after which most supervisors kill. */
const LONGEST_WAIT_MS = 25_000;
/** A proxy must be the one to close an idle connection, or it may send a request down one that is closing. */
const KEEP_ALIVE_MS = 75_000;

const HEADERS = new Map([
  ["Cache-Control", "no-store"],
  ["Referrer-Policy", "no-referrer"],
  ["X-Content-Type-Options", "nosniff"],
  [
    "Content-Security-Policy",
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; " +
      "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  ],
]);

export type ServerSettings = {
  host: string;
  port: number;
  /** The token that covers every user, and signs theirs. */
  secret: string;
  allowed: Allowed;
  /** For an MCP recall that names none. */
  budget: number;
  timeZone?: string;
  /** How long after a write its facts are learnt. Never, if this is missing. */
  learnAfterMs?: number;
  log(line: string): void;
};

export type Listening = { port: number; close(): Promise<void> };

export async function listen(opened: Opened, settings: ServerSettings): Promise<Listening> {
  const { host, port, budget, timeZone, log } = settings;
  const stopping = new AbortController();
  const { memory, resume } = servedMemory(opened, settings, stopping.signal);
  const mcp = mcpOverHttp({ memory, budget, timeZone });
  const app = createApp({ ...settings, memory, mcp: mcp.handle, canLearn: settings.learnAfterMs !== undefined });
  const [respond, routes] = [getRequestListener(app.fetch), new Set(app.routes.map(({ path }) => path))];
  const underWay = new Set<ServerResponse>();

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    const began = performance.now();
    // A path that is no route could hold anything, even a token.
    const route = request.url!.split("?", 1).find((path) => routes.has(path)) ?? "(no route)";
    underWay.add(response.setHeaders(HEADERS));
    if (!server.listening) response.setHeader("Connection", "close");
    response.once("close", () => {
      underWay.delete(response);
      if (!server.listening) server.closeIdleConnections();
      const outcome = response.writableFinished ? response.statusCode : "cut off";
      if (route !== "/health") log(`${request.method} ${route} ${outcome} ${Math.round(performance.now() - began)} ms`);
    });
    void respond(request, response);
  });
  await once(server.listen(port, host), "listening");
  void resume();

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      for (const response of underWay) if (!response.headersSent) response.setHeader("Connection", "close");
      await Promise.race([once(server.close(), "close"), sleep(LONGEST_WAIT_MS, undefined, { ref: false })]);
      server.closeAllConnections();
      stopping.abort();
      await mcp.close();
    },
  };
}
