import { statSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { setImmediate } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";
import { MemlabError } from "@agent-memlab/core";
import { type Network, type NetworkSpec, openNetwork, type Tokens } from "./network.js";
import { Worker } from "./worker.ts";

export type Model = {
  /** The network's output for each text. */
  run(texts: readonly string[], tokenize: (text: string) => Tokens, signal?: AbortSignal): Promise<Float32Array[]>;
  close(): Promise<void>;
};

/** Somewhere to run a share of the texts. */
type Lane = (share: readonly Tokens[]) => Promise<Float32Array[]>;

// Fewer texts than this are done before a worker would have started.
const BULK = 24;
const LARGEST_SHARE = 16;
const IDLE_MS = 3000;
/** For the process that stands in for a thread, whose every question would otherwise wait for it to start. */
const STAND_IN_IDLE_MS = 300_000;

let lastTurn: Promise<void> = Promise.resolve();

/** Lets one item through on each turn of the event loop, however many lanes and callers are waiting. */
async function mapInTurns<T, R>(items: readonly T[], work: (item: T) => R | Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) {
    lastTurn = lastTurn.then(() => setImmediate());
    await lastTurn;
    results.push(await work(item));
  }
  return results;
}

/** A container may see all of its host's cores and have little of its memory. Most of that is left to the host. */
function defaultWorkers(weights: string): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const perWorker = Math.max(500e6, 8 * statSync(weights).size);
  return Math.min(availableParallelism(), Math.floor(memory / perWorker), 8);
}

function rethrow(error: Error & { code?: string }): never {
  if (error.code !== "DEPENDENCY_MISSING" && error.code !== "MODEL_UNAVAILABLE") throw error;
  throw new MemlabError(error.code, error.message);
}

/**
 * Each run takes one unpadded text. A quantised model scales its activations over the whole batch, so in a batch a
 * text's vector would depend on the texts beside it. Speed comes from running one text on each core instead.
 */
export function openModel(spec: NetworkSpec, workerCount = defaultWorkers(spec.weights)): Model {
  // A worker thread leaves even one text to a process: loaded in a thread, onnxruntime is lost to all when that exits.
  const workers = Array.from(
    { length: isMainThread ? workerCount : Math.max(workerCount, 1) },
    (_, index) => new Worker(spec, !isMainThread && index === 0 ? STAND_IN_IDLE_MS : IDLE_MS),
  );

  let opening: Promise<Network> | undefined;
  const here: Lane = async (share) => {
    opening ??= openNetwork(spec);
    return mapInTurns(share, await opening);
  };

  // Where no process can be started, this one makes the same vectors.
  const inWorkers = workers.map(
    (worker): Lane =>
      async (share) =>
        (await worker.run(share)) ?? here(share),
  );

  function lanesFor(count: number): Lane[] {
    if (!isMainThread && count < BULK) return inWorkers.slice(0, 1);
    const worthIt = count >= BULK || (opening === undefined && workers.some((worker) => worker.running));
    // Two lanes to a worker, so that its next share is already waiting when it finishes one.
    return worthIt && workers.length > 0 ? [...inWorkers, ...inWorkers] : [here];
  }

  const underWay = new Set<Promise<unknown>>();
  return {
    async run(texts, tokenize, signal) {
      const outputs = new Array<Float32Array>(texts.length);
      const lanes = lanesFor(texts.length);
      // Long texts go first and shares shrink, so that messages are few and yet the lanes finish together.
      const queue = [...texts.keys()].sort((a, b) => texts[a]!.length - texts[b]!.length);
      const drain = async (lane: Lane): Promise<void> => {
        while (queue.length > 0) {
          signal?.throwIfAborted();
          const indexes = queue.splice(-Math.min(LARGEST_SHARE, Math.ceil(queue.length / lanes.length / 3)));
          const share = await lane(await mapInTurns(indexes, (index) => tokenize(texts[index]!))).catch(rethrow);
          for (const [place, index] of indexes.entries()) outputs[index] = share[place]!;
        }
      };
      const running = Promise.all(lanes.map(drain));
      underWay.add(running);
      await running.finally(() => underWay.delete(running));
      return outputs;
    },
    async close() {
      await Promise.allSettled(underWay);
      await Promise.all(workers.map((worker) => worker.stop()));
    },
  };
}
