import { setImmediate as breathe } from "node:timers/promises";
import onnx from "onnxruntime-node";

/** The network's inputs for one text, each with a value per token. */
export type Inputs = Record<"input_ids" | "attention_mask" | "token_type_ids", BigInt64Array>;

/** Runs the network on one text, and returns its tokens' vectors end to end. */
export type Session = (inputs: Inputs) => Promise<Float32Array>;

/** Runs in this process, on one thread. More threads spin while they wait, and on a busy machine halve the speed. */
export async function openSession(weights: string): Promise<Session> {
  const session = await onnx.InferenceSession.create(weights, { intraOpNumThreads: 1 });
  let turn: Promise<void> = Promise.resolve();

  return async (inputs) => {
    // A run blocks the event loop, so the host gets a turn before each, however many callers are waiting.
    turn = turn.then(() => breathe());
    await turn;
    const feeds = Object.entries(inputs).map(([name, row]) => [name, new onnx.Tensor("int64", row, [1, row.length])]);
    const output = await session.run(Object.fromEntries(feeds));
    return output.last_hidden_state!.data as Float32Array;
  };
}
