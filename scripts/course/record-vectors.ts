// npm run lab:vectors            runs every lab, and keeps a vector for each text that they embed, and for no other
// npm run lab:vectors -- NAME    runs one lab, and adds the vectors that it lacks
// Only new texts go to the model, so that the other tables stay as they are. Empty the file to `{}` to redo them all.
import { writeFileSync } from "node:fs";
import { localEmbedder } from "agent-memlab/embed";
import { decode, embedder, encode, RECORDING, recorded } from "../../labs/support/vectors.ts";
import { lessonCalled, lessons, outputOf } from "./lessons.ts";

const chosen = process.argv.slice(2).map(lessonCalled);
const model = localEmbedder({ workers: 0 });
const recording = new Map(chosen.length > 0 ? recorded : []);

embedder.embed = async (texts, kind) => {
  for (const text of texts) {
    recording.set(text, recording.get(text) ?? recorded.get(text) ?? encode((await model.embed([text], kind))[0]!));
  }
  return texts.map((text) => decode(recording.get(text)!));
};

for (const { name } of chosen.length > 0 ? chosen : lessons) await outputOf(name);
await model.close?.();

// Sorted, so that two people's new texts seldom meet in a merge.
const entries = [...recording].sort(([a], [b]) => (a < b ? -1 : 1));
writeFileSync(RECORDING, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
console.log(`Recorded ${recording.size} vectors. \`npm run lab:sync\` brings the pages up to date.`);
