// npm run lab:vectors    runs every lab with the real model, and records the vector of each text that they embed
import { writeFileSync } from "node:fs";
import { localEmbedder } from "agent-memlab/embed";
import { decode, embedder, encode, RECORDING } from "../../labs/support/vectors.ts";
import { lessons, outputOf } from "./lessons.ts";

const model = localEmbedder({ workers: 0 });
const recording = new Map<string, string>();

embedder.embed = async (texts, kind) => {
  const unheard = texts.filter((text) => !recording.has(text));
  const vectors = await model.embed(unheard, kind);
  for (const [index, text] of unheard.entries()) recording.set(text, encode(vectors[index]!));
  return texts.map((text) => decode(recording.get(text)!));
};

for (const { name } of lessons) await outputOf(name);
await model.close?.();

writeFileSync(RECORDING, `${JSON.stringify(Object.fromEntries(recording), null, 2)}\n`);
console.log(`Recorded ${recording.size} vectors. \`npm run lab:sync\` brings the pages up to date.`);
