import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

export type Served = {
  /** As printed, with the token. */
  link: string;
  origin: string;
  token: string;
  // biome-ignore lint/suspicious/noExplicitAny: each method has its own result
  call(route: string, fields: object): Promise<any>;
  stop(): Promise<void>;
};

/** Starts a built `memlab serve` on a free port, with none of the caller's own settings for a store or a token. */
export async function serve(dist: string, flags: string[]): Promise<Served> {
  const env = { ...process.env, MEMLAB_TOKEN: undefined, MEMLAB_DB: undefined, MEMLAB_HOST: undefined };
  const child = spawn(process.execPath, [join(dist, "memlab.js"), "serve", "--port", "0", ...flags], {
    env,
    cwd: dist,
  });
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const exited = once(child, "close");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited.then(() => [""])]);
  const [link, origin, token] = /(http:\S+)\/#token=(\S+)/.exec(line) ?? [];
  if (!link || !origin || !token) throw new Error(`memlab serve did not start.\n${log}`);
  return {
    ...{ link, origin, token },
    async call(route, fields) {
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const response = await fetch(`${origin}/${route}`, { method: "POST", headers, body: JSON.stringify(fields) });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}
