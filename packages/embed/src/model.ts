import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { unit } from "@agent-memlab/core";
import { TOKENIZER, WEIGHTS } from "./model-files.ts";
import { type Network, openNetwork } from "./network.js";
import { loadTokenizer } from "./tokenize.ts";
import { Worker } from "./worker.ts";

export type Model = { embed(texts: readonly string[]): Promise<Float32Array[]>; close(): void };

/** Somewhere to run a share of the texts, each as its token ids. */
type Lane = (share: readonly number[][]) => Promise<Float32Array[]>;

// Fewer texts than this are done before a worker would have started.
const BULK = 24;
const LARGEST_SHARE = 16;

let lastTurn: Promise<void> = Promise.resolve();

/** Lets one item through on each turn of the event loop, however many lanes and callers are waiting. */
async function mapInTurns<T, R>(items: readonly T[], work: (item: T) => R | Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) {
    lastTurn = lastTurn.then(() => breathe());
    await lastTurn;
    results.push(await work(item));
  }
  return results;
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
  const here: Lane = async (share) => {
    opening ??= openNetwork(weights);
    return mapInTurns(share, await opening);
  };

  // Where no process can be started, or a bundler left the script behind, this one makes the same vectors.
  const inWorkers = workers.map(
    (worker): Lane =>
      (share) =>
        worker.run(share).catch(() => here(share)),
  );

  function lanesFor(count: number): Lane[] {
    const worthIt = count >= BULK || (opening === undefined && workers.some((worker) => worker.running));
    // Two lanes to a worker, so that its next share is already waiting when it finishes one.
    return worthIt && workers.length > 0 ? [...inWorkers, ...inWorkers] : [here];
  }

  return {
    async embed(texts) {
      const vectors = new Array<Float32Array>(texts.length);
      const lanes = lanesFor(texts.length);
      // Long texts go first and shares shrink, so that messages are few and yet the lanes finish together.
      const queue = [...texts.keys()].sort((a, b) => texts[a]!.length - texts[b]!.length);
      const drain = async (lane: Lane): Promise<void> => {
        while (queue.length > 0) {
          const indexes = queue.splice(-Math.min(LARGEST_SHARE, Math.ceil(queue.length / lanes.length / 3)));
          const sums = await lane(await mapInTurns(indexes, (index) => tokenize(texts[index]!)));
          for (const [place, index] of indexes.entries()) vectors[index] = unit(sums[place]!);
        }
      };
      await Promise.all(lanes.map(drain));
      return vectors;
    },
    close() {
      for (const worker of workers) worker.stop();
    },
  };
}
