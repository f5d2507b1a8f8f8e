// The tests that run the AI SDK, again on `ai` 7. That needs Node 22 or later, as Mastra does.
import { defineConfig, mergeConfig } from "vitest/config";
import base from "./vitest.config.ts";

export default mergeConfig(
  base,
  defineConfig({
    resolve: {
      alias: [{ find: /^ai(\/test)?$/, replacement: "ai-7$1" }],
    },
    test: {
      include: ["packages/adapters/test/{middleware*,mastra,tools}.test.ts", "packages/embed/test/hosted.test.ts"],
      env: { MEMLAB_TEST_AI: "7" },
    },
  }),
);
