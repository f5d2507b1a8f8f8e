import { defineConfig } from "tsdown";

export default defineConfig({
  entry: {
    "*": "api/*.ts",
    memlab: "packages/cli/src/main.ts",
    "embed-worker": "packages/embed/src/embed-worker.js",
  },
  target: "node20",
  fixedExtension: false,
  dts: { entry: ["api/*.ts"] },
  // Nobody else's code is bundled, so there are no licences to ship.
  deps: { onlyBundle: [] },
  report: false,
  checks: { pluginTimings: false },
});
