import { fileURLToPath } from "node:url";
import { Rolldown } from "tsdown";

/** The embedding worker as one short module, which the build keeps as text for when a bundler leaves its file behind. */
export async function workerSource(): Promise<string> {
  const input = fileURLToPath(new URL("../../packages/embed/src/embed-worker.js", import.meta.url));
  const { output } = await Rolldown.build({ input, platform: "node", write: false, output: { minify: true } });
  return output[0].code;
}
