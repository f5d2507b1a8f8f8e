import { fileURLToPath } from "node:url";
import { defineConfig } from "tsdown";
import { licenceNotices } from "./scripts/build/licence-notices.ts";

export default defineConfig({
  entry: {
    "*": "api/*.ts",
    memlab: "packages/cli/src/main.ts",
    "embed-worker": "packages/embed/src/embed-worker.js",
  },
  target: "node20",
  fixedExtension: false,
  dts: { entry: ["api/*.ts"] },
  // @xenova/transformers is bundled because it depends on a sharp that downloads a binary while installing.
  deps: { onlyBundle: ["@xenova/transformers", "@huggingface/jinja"] },
  alias: { "onnxruntime-web": fileURLToPath(new URL("scripts/build/no-web-runtime.js", import.meta.url)) },
  plugins: [licenceNotices()],
  report: false,
  checks: { pluginTimings: false },
});
