import type { Tensor } from "onnxruntime-node";

/** Takes one text's token ids, and returns the sum of its tokens' vectors. It blocks the event loop meanwhile. */
export type Network = (ids: readonly number[]) => Promise<Float32Array>;

export function openNetwork(weights: string): Promise<Network>;

/** The inputs for a batch of one unpadded text. */
export function feedsFor(ids: readonly number[]): Record<string, Tensor>;
