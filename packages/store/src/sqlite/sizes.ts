// The sizes that shape a user's index. Tests shrink them, to meet every boundary in a few writes.

/** Rows per query. The event loop runs between queries. */
export const STEP = 1024;

/** A memory weighs its bytes, and no less than this. So a segment has `STEP` short memories, or fewer long ones. */
const LEAST_WEIGHT = 1024;

export const weightOf = (bytes: number): number => Math.max(LEAST_WEIGHT, bytes);

export const SEGMENT_WEIGHT = STEP * LEAST_WEIGHT;

/** Changes come row by row and leave dead rows behind, so after this many it is cheaper to load a user again. */
export const mostChanges = (memories: number): number => 4 * STEP + memories / 8;
