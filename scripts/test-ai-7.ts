// Runs the middleware's tests on `ai` 7 and in Mastra, which need a newer Node than memlab does.
import { spawnSync } from "node:child_process";

const node = process.env.MEMLAB_TEST_NODE;

if (node === undefined && Number.parseInt(process.versions.node, 10) < 22) {
  console.warn(
    "Skipped the tests on ai 7 and Mastra. Run on Node 22 or later, or set MEMLAB_TEST_NODE to the path of one.",
  );
} else {
  const vitest = [
    "node_modules/vitest/vitest.mjs",
    "run",
    "--config",
    "vitest.ai-7.config.ts",
    ...process.argv.slice(2),
  ];
  const { status, error } = spawnSync(node ?? process.execPath, vitest, { stdio: "inherit" });
  if (error) throw error;
  process.exitCode = status ?? 1;
}
