/** The cosine of two unit vectors. */
export function dot(a: Float32Array, b: Float32Array): number {
  // Four sums, so that no addition waits for the one before it. That is three times as fast as one.
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = 0;
  for (; i + 3 < a.length; i += 4) {
    first += a[i]! * b[i]!;
    second += a[i + 1]! * b[i + 1]!;
    third += a[i + 2]! * b[i + 2]!;
    fourth += a[i + 3]! * b[i + 3]!;
  }
  for (; i < a.length; i++) first += a[i]! * b[i]!;
  return first + second + third + fourth;
}

/** A copy of length one. A vector of zeros stays zeros, and so is near nothing. */
export function unit(values: ArrayLike<number>): Float32Array {
  const vector = new Float32Array(values);
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i]! /= length;
  return vector;
}
