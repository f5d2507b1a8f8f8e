import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsdown";
import { BUNDLED, isBundled, writeLicences } from "./scripts/build/bundled-libraries.ts";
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
  deps: {
    alwaysBundle: (specifier, importer) => isBundled(specifier) && !importer?.endsWith(".d.ts"),
    onlyBundle: BUNDLED,
    neverBundle: [/^node:/],
  },
  // Otherwise a CommonJS library would bring an import of node:module, which the pure stages must not have.
  inputOptions: { platform: "neutral", resolve: { mainFields: ["module", "main"] } },
  outputOptions: {
    // In a file of its own the table of tokens is plain ASCII, which Node reads several times faster.
    codeSplitting: {
      groups: [
        { name: "gpt-tokenizer-o200k", test: /o200k[\\/]data/ },
        { name: "zod", test: /node_modules[\\/]zod[\\/]/ },
      ],
    },
  },
  hooks: {
    async "build:done"({ options: { outDir } }) {
      await buildInspector(join(outDir, "inspector"));
      writeLicences(outDir);
      copyFileSync(new URL("examples/conversation.jsonl", import.meta.url), join(outDir, "demo-conversation.jsonl"));
    },
  },
  report: false,
  checks: { pluginTimings: false },
});
