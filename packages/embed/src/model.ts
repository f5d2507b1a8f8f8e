import { join } from "node:path";
import { unit } from "@agent-memlab/core";
import { TOKENIZER, WEIGHTS } from "./model-files.ts";
import { openSession, type Session } from "./session.ts";
import { loadTokenizer } from "./tokenize.ts";
import { WorkerSession } from "./worker-session.ts";

export type Model = { embed(texts: readonly string[]): Promise<Float32Array[]>; close(): void };

// Fewer texts than this are done before a worker would have started.
const BULK = 24;

/**
 * Each run takes one unpadded text. The quantised model scales its activations over the whole batch, so in a batch a
 * text's vector would depend on the texts beside it. Speed comes from running one text on each core instead.
 */
export async function loadModel(folder: string, workerCount: number): Promise<Model> {
  const weights = join(folder, WEIGHTS.path);
  const tokenize = await loadTokenizer(join(folder, TOKENIZER.path));
  const workers = Array.from({ length: workerCount }, () => new WorkerSession(weights));

  let opening: Promise<Session> | undefined;
  const here: Session = async (inputs) => {
    opening ??= openSession(weights);
    return (await opening)(inputs);
  };

  // Where no process can be started, or a bundler left the script behind, this one makes the same vectors.
  const inWorkers = workers.map(
    (worker): Session =>
      (inputs) =>
        worker.run(inputs).catch(() => here(inputs)),
  );

  function lanesFor(count: number): Session[] {
    const worthIt = count >= BULK || (opening === undefined && workers.some((worker) => worker.running));
    // Two lanes to a worker, so that its next text is already waiting when it finishes one.
    return worthIt && workers.length > 0 ? [...inWorkers, ...inWorkers] : [here];
  }

  return {
    async embed(texts) {
      const vectors = new Array<Float32Array>(texts.length);
      // Longest first, so that the lanes finish together.
      const queue = [...texts.entries()].sort(([, a], [, b]) => b.length - a.length).values();
      const drain = async (session: Session): Promise<void> => {
        for (const [index, text] of queue) {
          const inputs = tokenize(text);
          vectors[index] = meanDirection(await session(inputs), inputs.input_ids.length);
        }
      };
      await Promise.all(lanesFor(texts.length).map(drain));
      return vectors;
    },
    close() {
      for (const worker of workers) worker.stop();
    },
  };
}

/** The mean of the tokens' vectors, scaled to length one. */
function meanDirection(states: Float32Array, tokens: number): Float32Array {
  const sum = new Float32Array(states.length / tokens);
  for (let start = 0; start < states.length; start += sum.length) {
    for (let i = 0; i < sum.length; i++) sum[i]! += states[start + i]!;
  }
  return unit(sum);
}
