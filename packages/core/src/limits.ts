/** Lengths are in UTF-16 code units, as `String.length` counts them. */
export const LIMITS = {
  text: 1_000_000,
  question: 100_000,
  /** A user, id, speaker, session or key. */
  name: 512,
  /** As JSON. */
  metadata: 100_000,
  metadataDepth: 32,
  sources: 16,
  quote: 4000,
  /** Other users that one recall reads. */
  also: 16,
} as const;
