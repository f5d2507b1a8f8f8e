// The least that a process does to embed one question with memlab's model and runtime. It imports nothing of memlab's.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Tokenizer } from "@huggingface/tokenizers";

const onnx = createRequire(import.meta.url)("onnxruntime-node");
const [tokenizerFile, weightsFile, question] = process.argv.slice(2) as [string, string, string];

const { ids } = new Tokenizer(JSON.parse(readFileSync(tokenizerFile, "utf8")), {}).encode(question);
const session = await onnx.InferenceSession.create(weightsFile, { intraOpNumThreads: 1 });
const row = (values: number[]): unknown =>
  new onnx.Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length]);
await session.run({
  input_ids: row(ids),
  attention_mask: row(ids.map(() => 1)),
  token_type_ids: row(ids.map(() => 0)),
});

const elapsed = performance.now();
console.log(elapsed);
