/** Lengths are in UTF-16 code units, as `String.length` counts them. */
export const LIMITS = {
  text: 1_000_000,
  question: 100_000,
  /** A user, id, speaker, session or key. */
  name: 512,
  /** As JSON. */
  metadata: 100_000,
  metadataDepth: 32,
} as const;
