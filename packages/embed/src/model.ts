import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { unit } from "@agent-memlab/core";
import { TOKENIZER, WEIGHTS } from "./model-files.ts";
import { type Network, openNetwork } from "./network.js";
import { loadTokenizer } from "./tokenize.ts";
import { Worker } from "./worker.ts";

export type Model = { embed(texts: readonly string[]): Promise<Float32Array[]>; close(): void };

// Fewer texts than this are done before a worker would have started.
const BULK = 24;

let lastTurn: Promise<void> = Promise.resolve();

/** Lets one text through on each turn of the event loop, however many lanes and callers are waiting. */
function takeTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => breathe());
  return lastTurn;
}

/**
 * Each run takes one unpadded text. The quantised model scales its activations over the whole batch, so in a batch a
 * text's vector would depend on the texts beside it. Speed comes from running one text on each core instead.
 */
export async function loadModel(folder: string, workerCount: number): Promise<Model> {
  const weights = join(folder, WEIGHTS.path);
  const tokenize = await loadTokenizer(join(folder, TOKENIZER.path));
  const workers = Array.from({ length: workerCount }, () => new Worker(weights));

  let opening: Promise<Network> | undefined;
  const here: Network = async (ids) => {
    opening ??= openNetwork(weights);
    return (await opening)(ids);
  };

  // Where no process can be started, or a bundler left the script behind, this one makes the same vectors.
  const inWorkers = workers.map(
    (worker): Network =>
      (ids) =>
        worker.run(ids).catch(() => here(ids)),
  );

  function lanesFor(count: number): Network[] {
    const worthIt = count >= BULK || (opening === undefined && workers.some((worker) => worker.running));
    // Two lanes to a worker, so that its next text is already waiting when it finishes one.
    return worthIt && workers.length > 0 ? [...inWorkers, ...inWorkers] : [here];
  }

  return {
    async embed(texts) {
      const vectors = new Array<Float32Array>(texts.length);
      // Longest first, so that the lanes finish together.
      const queue = [...texts.entries()].sort(([, a], [, b]) => b.length - a.length).values();
      const drain = async (network: Network): Promise<void> => {
        for (const [index, text] of queue) {
          await takeTurn();
          vectors[index] = unit(await network(tokenize(text)));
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
