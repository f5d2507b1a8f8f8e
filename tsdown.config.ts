import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsdown";
import { buildInspector } from "./scripts/build/inspector.ts";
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
  // Nobody else's code is bundled here, so only the inspector has a licence to ship.
  deps: { onlyBundle: [] },
  hooks: {
    async "build:done"({ options: { outDir } }) {
      await buildInspector(join(outDir, "inspector"));
      copyFileSync(new URL("examples/conversation.jsonl", import.meta.url), join(outDir, "demo-conversation.jsonl"));
    },
  },
  report: false,
  checks: { pluginTimings: false },
});
