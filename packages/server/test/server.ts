import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { startServer } from "../../../scripts/start-server.ts";
import { fromSource, tempFolder } from "../../cli/test/memlab.ts";

export const SECRET = "a-secret-of-some-length";

const running = [];
afterAll(() => Promise.all(running.map((server) => server.stop("SIGKILL"))));

/** The flags that load this source as a configuration file. */
export function configured(source) {
  const file = join(tempFolder(), "config.mjs");
  writeFileSync(file, source);
  return ["--config", file];
}

/** Starts the real command on a free port. */
export async function serve(flags = ["--keyword-only"], env = {}) {
  const { TSX_TSCONFIG_PATH } = fromSource.env;
  const server = await startServer(fromSource.args, {
    flags,
    env: { TSX_TSCONFIG_PATH, MEMLAB_TOKEN: SECRET, MEMLAB_DB: join(tempFolder(), "memory.db"), ...env },
  });
  running.push(server);
  const link = new URL(server.link);

  const send = (path, body, { token = SECRET, headers = {}, ...init } = {}) =>
    fetch(new URL(path, link), {
      method: "POST",
      body: body?.constructor === Object ? JSON.stringify(body) : body,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      ...init,
    });
  /** The result, or an error with its status. */
  async function call(name, body, init) {
    const response = await send(`/v1/${name}`, body, init);
    const result = await response.json();
    return response.ok ? result : { status: response.status, ...result.error };
  }
  const tokenFor = async (grant) => (await call("token", grant)).token;
  return { link, send, call, tokenFor, stop: server.stop, log: server.log };
}
