// The ceiling for an import: onnxruntime alone, on texts tokenised beforehand, with nothing pooled or stored.
// Runs as a child process, and answers each list of texts with the milliseconds that it took.
import onnx from "onnxruntime-node";
import { defaultRecipe } from "../../packages/embed/src/model-files.ts";
import { modelFolder } from "../../packages/embed/src/model-folder.ts";
import { feedsFor } from "../../packages/embed/src/network.js";
import { loadTokenizer } from "../../packages/embed/src/tokenize.ts";

const recipe = defaultRecipe(await modelFolder({}));
const tokenize = await loadTokenizer(recipe.tokenizer);
const threads = Number(process.argv[2]);
const session = await onnx.InferenceSession.create(recipe.network.weights, { intraOpNumThreads: threads });

process.on("message", async (texts: string[]) => {
  const feeds = texts.map((text) => feedsFor(onnx, session.inputNames, tokenize.text(text)));
  const start = performance.now();
  for (const feed of feeds) await session.run(feed);
  process.send!(performance.now() - start);
});
process.send!("ready");
