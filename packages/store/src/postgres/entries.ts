import type { Entry } from "@agent-memlab/core";

/**
 * Selects an entry from the memory `m`. Its vectors come as one string, because the driver is slow to parse an array,
 * and in binary, because writing floats as text is slower still.
 */
export const ENTRY_COLUMNS = `m.ref, m.session, m.position, m.memory::json, array_to_string(ARRAY(
  SELECT encode(pgvector.vector_send(vector), 'hex') FROM memlab_vectors
  WHERE owner = $1 AND ref = m.ref ORDER BY passage), ' ') AS vectors`;

export type EntryRow = Omit<Entry, "vectors"> & { vectors: string };

/** pgvector's binary form: two 16-bit fields, then big-endian floats. */
function toVector(hex: string): Float32Array {
  const vector = new Float32Array(hex.length / 8 - 1);
  const bytes = Buffer.from(vector.buffer);
  bytes.write(hex.slice(8), "hex");
  bytes.swap32();
  return vector;
}

export function toEntry({ ref, memory, session, position, vectors }: EntryRow): Entry {
  return { ref, memory, session, position, vectors: vectors === "" ? [] : vectors.split(" ").map(toVector) };
}
