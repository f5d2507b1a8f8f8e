import { defineConfig } from "tsdown";
import { workerSource } from "./scripts/build/worker-source.ts";

export default defineConfig({
  entry: {
    "*": "api/*.ts",
    memlab: "packages/cli/src/main.ts",
    "embed-worker": "packages/embed/src/embed-worker.js",
  },
  define: { EMBED_WORKER_SOURCE: JSON.stringify(await workerSource()) },
  target: "node20",
  fixedExtension: false,
  dts: { entry: ["api/*.ts"] },
  // Nobody else's code is bundled, so there are no licences to ship.
  deps: { onlyBundle: [] },
  report: false,
  checks: { pluginTimings: false },
});
