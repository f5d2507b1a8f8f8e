// Plain JavaScript, like embed-worker.js, so that a child process can load it from the source as well as the build.
import onnx from "onnxruntime-node";

/** Runs on one thread. More threads spin while they wait, and on a busy machine halve the speed. */
export async function openNetwork(weights) {
  const session = await onnx.InferenceSession.create(weights, { intraOpNumThreads: 1 });
  return async (ids) => {
    const output = await session.run(feedsFor(ids));
    const states = output.last_hidden_state.data;
    const sum = new Float32Array(states.length / ids.length);
    for (let start = 0; start < states.length; start += sum.length) {
      for (let i = 0; i < sum.length; i++) sum[i] += states[start + i];
    }
    return sum;
  };
}

export function feedsFor(ids) {
  const row = (values) => new onnx.Tensor("int64", values, [1, ids.length]);
  return {
    input_ids: row(BigInt64Array.from(ids, BigInt)),
    attention_mask: row(new BigInt64Array(ids.length).fill(1n)),
    token_type_ids: row(new BigInt64Array(ids.length)),
  };
}
