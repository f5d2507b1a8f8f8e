import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: {
    // The paths of tsconfig.json, which Vite would apply only to the files that tsc checks.
    alias: [
      { find: /^agent-memlab$/, replacement: `${root}api/index.ts` },
      { find: /^agent-memlab\/(.+)$/, replacement: `${root}api/$1.ts` },
      {
        find: "@agent-memlab/ingest/claude-code",
        replacement: `${root}packages/ingest/src/claude-code/chat-so-far.ts`,
      },
      { find: "@agent-memlab/store/postgres", replacement: `${root}packages/store/src/postgres/store.ts` },
      { find: /^@agent-memlab\/(.+)$/, replacement: `${root}packages/$1/src/index.ts` },
    ],
  },
  test: {
    // onnxruntime cannot be loaded again in a second worker thread, so tests run in processes.
    pool: "forks",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
