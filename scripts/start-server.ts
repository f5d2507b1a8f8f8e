// Starts `memlab serve` as a process, for tests, benchmarks and the screenshot.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export type ServerProcess = {
  /** As printed. It holds the token, unless `MEMLAB_TOKEN` gave one. */
  link: string;
  origin: string;
  token: string;
  /** Posts JSON, and throws on an error status. */
  // biome-ignore lint/suspicious/noExplicitAny: each route has its own result
  call(route: string, fields: object): Promise<any>;
  /** What it has written to standard error. */
  log(): string;
  /** Resolves to the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
};

type Options = { flags?: string[]; env?: NodeJS.ProcessEnv; cwd?: string };

/** The developer's own store, token and address must not reach the server. It takes any free port. */
const OWN_SETTINGS = { MEMLAB_DB: undefined, MEMLAB_TOKEN: undefined, MEMLAB_HOST: undefined, MEMLAB_PORT: "0" };

/** `program` is what `node` needs to run the command, such as `["dist/memlab.js"]`. A failure to start quotes the log. */
export async function startServer(program: string[], { flags = [], env, cwd }: Options = {}): Promise<ServerProcess> {
  const child = spawn(process.execPath, [...program, "serve", ...flags], {
    env: { ...process.env, ...OWN_SETTINGS, ...env },
    cwd,
  });
  const kill = (): boolean => child.kill("SIGKILL");
  process.once("exit", kill);
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const exited = once(child, "close").then(([status]) => {
    process.off("exit", kill);
    return status as number | null;
  });

  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => [""])]);
  const [link, origin, token = env?.MEMLAB_TOKEN] = /(http:\S+?)\/(?:#token=(\S+))?$/.exec(line) ?? [];
  if (!link || !origin || !token) throw new Error(`memlab serve did not start.\n${log}`);
  return {
    link,
    origin,
    token,
    async call(route, fields) {
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const response = await fetch(`${origin}/${route}`, { method: "POST", headers, body: JSON.stringify(fields) });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    log: () => log,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}
