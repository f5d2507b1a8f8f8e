// A hash table that is used as it is stored, because filling a `Map` of 200,000 tokens takes longer than a recall.
// It is a string with one character to a byte, and its numbers take three bytes each:
//   where each bucket begins, and where the last one ends
//   then for each token of each bucket: one byte for its length, its bytes, and its rank

export const NO_TOKEN = -1;

const BUCKET_BITS = 16;
const NUMBER_BYTES = 3;

function bucketOf(bytes: Uint8Array, from: number, to: number): number {
  let hash = 0;
  for (let i = from; i < to; i++) hash = Math.imul(hash + bytes[i]! + 1, 0x9e3779b1);
  return hash >>> (32 - BUCKET_BITS);
}

const writeNumber = (value: number): string => String.fromCharCode(value >> 16, (value >> 8) & 255, value & 255);

const readNumber = (table: string, at: number): number =>
  (table.charCodeAt(at) << 16) | (table.charCodeAt(at + 1) << 8) | table.charCodeAt(at + 2);

/** `tokens` are in order of rank. */
export function packVocabulary(tokens: readonly Uint8Array[]): string {
  const buckets = new Array<string>(2 ** BUCKET_BITS).fill("");
  tokens.forEach((bytes, rank) => {
    buckets[bucketOf(bytes, 0, bytes.length)] += String.fromCharCode(bytes.length, ...bytes) + writeNumber(rank);
  });
  const starts = [NUMBER_BYTES * (buckets.length + 1)];
  for (const bucket of buckets) starts.push(starts.at(-1)! + bucket.length);
  return starts.map(writeNumber).join("") + buckets.join("");
}

/** The rank of the token that these bytes are, or `NO_TOKEN`. */
export function rankOf(table: string, bytes: Uint8Array, from: number, to: number): number {
  const bucket = bucketOf(bytes, from, to);
  const end = readNumber(table, NUMBER_BYTES * (bucket + 1));
  for (let at = readNumber(table, NUMBER_BYTES * bucket); at < end; ) {
    const length = table.charCodeAt(at++);
    if (length === to - from) {
      let same = 0;
      while (same < length && bytes[from + same] === table.charCodeAt(at + same)) same++;
      if (same === length) return readNumber(table, at + length);
    }
    at += length + NUMBER_BYTES;
  }
  return NO_TOKEN;
}
