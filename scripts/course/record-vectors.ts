// npm run lab:vectors    runs every lab, and records a vector for each text that they embed
// Only new texts go to the model, so that the other tables stay as they are. Empty the file to `{}` to redo them all.
import { writeFileSync } from "node:fs";
import { localEmbedder } from "agent-memlab/embed";
import { decode, embedder, encode, RECORDING, recorded } from "../../labs/support/vectors.ts";
import { lessons, outputOf } from "./lessons.ts";

const model = localEmbedder({ workers: 0 });
const recording = new Map<string, string>();

embedder.embed = async (texts, kind) => {
  for (const text of texts) {
    recording.set(text, recording.get(text) ?? recorded.get(text) ?? encode((await model.embed([text], kind))[0]!));
  }
  return texts.map((text) => decode(recording.get(text)!));
};

for (const { name } of lessons) await outputOf(name);
await model.close?.();

writeFileSync(RECORDING, `${JSON.stringify(Object.fromEntries(recording), null, 2)}\n`);
console.log(`Recorded ${recording.size} vectors. \`npm run lab:sync\` brings the pages up to date.`);
