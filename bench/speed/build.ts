import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Rolldown } from "tsdown";
import config from "../../tsdown.config.ts";
import { BUILD_FOLDER } from "./built.ts";

const ROOT = new URL("../../", import.meta.url);

/** The benchmark's files find their caches and peers from where they were written, not from where they are built. */
const keepSourceUrls: Rolldown.Plugin = {
  name: "keep-source-urls",
  transform(code, path) {
    const url = pathToFileURL(path).href;
    return url.startsWith(`${ROOT.href}bench/`) ? code.replaceAll("import.meta.url", JSON.stringify(url)) : null;
  },
};

/**
 * Builds the package as it ships, with the benchmark's processes beside it, for plain Node to run.
 * Under tsx, V8 gives up an optimisation of typed arrays, and vector search takes twice as long.
 */
export async function buildAll(): Promise<void> {
  await build({
    ...config,
    config: false,
    cwd: fileURLToPath(ROOT),
    entry: [
      config.entry as Record<string, string>,
      { "*": "bench/speed/processes/*.ts", "bare-model": "bench/embed/bare-model.ts" },
    ],
    outDir: BUILD_FOLDER,
    plugins: [keepSourceUrls],
    dts: false,
    logLevel: "error",
  });
}
