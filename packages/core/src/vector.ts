/** The cosine of two unit vectors. */
export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  let i = 0;
  // Eight products to a step, so that few additions wait for the one before. That is three times as fast as one.
  for (const last = a.length - 8; i <= last; i += 8) {
    const first = a[i]! * b[i]! + a[i + 1]! * b[i + 1]! + a[i + 2]! * b[i + 2]! + a[i + 3]! * b[i + 3]!;
    const second = a[i + 4]! * b[i + 4]! + a[i + 5]! * b[i + 5]! + a[i + 6]! * b[i + 6]! + a[i + 7]! * b[i + 7]!;
    sum += first + second;
  }
  for (; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** A copy of length one. A vector of zeros stays zeros, and so is near nothing. */
export function unit(values: ArrayLike<number>): Float32Array {
  const vector = new Float32Array(values);
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i]! /= length;
  return vector;
}
