import type { Slot } from "../catalog.ts";

/**
 * Some passages' vectors, each as its difference from their mean: once at a bit for each dimension, and once at a byte.
 * The mean matters for models whose vectors all point much the same way.
 */
export type VectorPage = {
  mean: Float32Array;
  /** Whose passage each is. */
  slots: Int32Array;
  /** In groups, as kernels.wat reads them. */
  signs: Int8Array;
  /** What a sign stands for, chosen so that estimates are unbiased (Gao and Long, RaBitQ, 2024). */
  signScales: Float32Array;
  bytes: Int8Array;
  /** What a difference of one between bytes stands for. */
  byteScales: Float32Array;
};

export const GROUP = 16;

/** Dimensions are padded with zeros to two whole bytes of signs. */
export const widthOf = (dimensions: number): number => 16 * Math.ceil(dimensions / 16);

function meanOf(vectors: readonly Float32Array[]): Float32Array {
  const sum = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) for (let d = 0; d < sum.length; d++) sum[d]! += vector[d]!;
  return sum.map((total) => total / vectors.length);
}

function encode({ mean, signs, signScales, bytes, byteScales }: VectorPage, place: number, vector: Float32Array): void {
  let largest = 0;
  let sizes = 0;
  let squares = 0;
  for (let d = 0; d < mean.length; d++) {
    const size = Math.abs(vector[d]! - mean[d]!);
    if (size > largest) largest = size;
    sizes += size;
    squares += size * size;
  }
  signScales[place] = squares / (sizes || 1);
  byteScales[place] = largest / 127;

  const width = widthOf(mean.length);
  const firstSign = (place - (place % GROUP)) * (width / 8) + (place % GROUP);
  const toByte = 127 / (largest || 1);
  for (let d = 0; d < mean.length; d++) {
    const difference = vector[d]! - mean[d]!;
    bytes[place * width + d] = Math.floor(difference * toByte + 0.5);
    signs[firstSign + GROUP * (d >> 3)]! |= Number(difference > 0) << (d & 7);
  }
}

/** `passages` has the vectors of each of `owners`. With none at all, there is no page. */
export function toVectorPage(owners: readonly Slot[], passages: readonly Float32Array[][]): VectorPage | undefined {
  const vectors = passages.flat();
  if (vectors.length === 0) return undefined;
  const width = widthOf(vectors[0]!.length);
  const page: VectorPage = {
    mean: meanOf(vectors),
    slots: new Int32Array(owners.flatMap((slot, i) => passages[i]!.map(() => slot))),
    signs: new Int8Array(GROUP * Math.ceil(vectors.length / GROUP) * (width / 8)),
    signScales: new Float32Array(vectors.length),
    bytes: new Int8Array(vectors.length * width),
    byteScales: new Float32Array(vectors.length),
  };
  for (const [place, vector] of vectors.entries()) encode(page, place, vector);
  return page;
}

export const bytesOf = (page: VectorPage): number =>
  Object.values(page).reduce((sum, { byteLength }) => sum + byteLength, 0);
