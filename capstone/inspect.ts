// The inspector is `memlab serve`, with a configuration file whose options are the assembled memory's.
import { fileURLToPath } from "node:url";
import type { OpenOptions } from "agent-memlab";

/** What serve.config.js exports. */
export let served: OpenOptions | undefined;

/** Runs the command in this process, until Ctrl-C. It closes the store and the embedder. */
export async function inspect(options: OpenOptions, port: string): Promise<void> {
  served = options;
  // The reader's settings for a real server would put another store, model or address in place of these.
  for (const name of Object.keys(process.env)) {
    if (/^MEMLAB_(?!CACHE$|MODEL_FOLDER$|DEBUG$)/.test(name)) delete process.env[name];
  }
  const config = fileURLToPath(new URL("serve.config.js", import.meta.url));
  process.argv = [process.execPath, "memlab", "serve", "--config", config, "--port", port];
  await import("../packages/cli/src/main.ts");
}
