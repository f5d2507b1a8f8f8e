import type * as onnxruntime from "onnxruntime-node";
import type { Pooling } from "./model-choice.ts";

/** One unpadded text, or a pair with its `types`. The first `unpooled` tokens are left out of the pooling. */
export type Tokens = { ids: number[]; types?: number[]; unpooled?: number };

export type NetworkSpec = {
  weights: string;
  /** The file's modification time when it was hashed. */
  modified?: number;
  /** The first of these that the graph has is used, and pooled if it has a vector for each token. */
  outputs: readonly string[];
  pooling: Pooling;
};

/** It blocks the event loop while it runs. */
export type Network = (tokens: Tokens) => Promise<Float32Array>;

export function openNetwork(spec: NetworkSpec): Promise<Network>;

/** The inputs for a batch of one. */
export function feedsFor(
  onnx: typeof onnxruntime,
  inputNames: readonly string[],
  tokens: Tokens,
): Record<string, onnxruntime.Tensor>;
