import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll } from "vitest";
import { fromSource, tempFolder } from "../../cli/test/memlab.ts";

export const SECRET = "a-secret-of-some-length";

const running = new Set();
afterAll(() => {
  for (const child of running) child.kill("SIGKILL");
});

/** The flags that load this source as a configuration file. */
export function configured(source) {
  const file = join(tempFolder(), "config.mjs");
  writeFileSync(file, source);
  return ["--config", file];
}

/** Starts the real command on a free port. */
export async function serve(args = ["--keyword-only"], env = {}) {
  const child = spawn(process.execPath, [...fromSource.args, "serve", "--port", "0", ...args], {
    env: { ...fromSource.env, MEMLAB_TOKEN: SECRET, MEMLAB_DB: join(tempFolder(), "memory.db"), ...env },
  });
  running.add(child);
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const exited = once(child, "close").then(([status]) => status);
  const failed = exited.then(() => Promise.reject(new Error(log)));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  const link = new URL(line.split(" ").at(-1));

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
  const stop = (signal = "SIGTERM") => child.kill(signal) && exited;
  return { link, send, call, tokenFor, stop, log: () => log };
}
