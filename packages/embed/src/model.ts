import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { BertTokenizer } from "@xenova/transformers";
import onnx from "onnxruntime-node";

export type Model = (text: string) => Promise<Float32Array>;

// The window that sentence-transformers gives this model. It would take 512, slowly and to no benefit.
const MAX_TOKENS = 256;
// The tokenizer reads all that it is given, and this is more than the window holds of any real text.
const MAX_CHARACTERS = MAX_TOKENS * 8;

/**
 * Runs one unpadded text at a time. The quantised model scales its activations over the whole batch, so in a batch a
 * text's vector would depend on the texts beside it.
 */
export async function loadModel(folder: string, threads: number): Promise<Model> {
  // Built by hand because `from_pretrained` is steered by the library's global `env`, which belongs to the host.
  const tokenizer = new BertTokenizer(JSON.parse(await readFile(join(folder, "tokenizer.json"), "utf8")), {});
  const session = await onnx.InferenceSession.create(join(folder, "onnx/model_quantized.onnx"), {
    intraOpNumThreads: threads,
  });

  return async (text) => {
    const ids = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
    // Cuts before the last token, [SEP], which the library's own truncation would drop.
    if (ids.length > MAX_TOKENS) ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);

    const row = (values: BigInt64Array): onnx.Tensor => new onnx.Tensor("int64", values, [1, ids.length]);
    const output = await session.run({
      input_ids: row(BigInt64Array.from(ids, BigInt)),
      attention_mask: row(new BigInt64Array(ids.length).fill(1n)),
      token_type_ids: row(new BigInt64Array(ids.length)),
    });
    return pool(output.last_hidden_state!.data as Float32Array, ids.length);
  };
}

/** The mean of the tokens' vectors, scaled to length one. */
function pool(states: Float32Array, tokens: number): Float32Array {
  const sum = new Float32Array(states.length / tokens);
  for (let start = 0; start < states.length; start += sum.length) {
    for (let i = 0; i < sum.length; i++) sum[i]! += states[start + i]!;
  }
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
