/** Stable across releases: match on these, never on a message. */
export type ErrorCode =
  | "INVALID_INPUT"
  | "LIMIT_EXCEEDED"
  | "NOT_FOUND"
  | "BUDGET_TOO_SMALL"
  | "FILE_UNREADABLE"
  | "FORMAT_UNKNOWN"
  | "MODEL_UNAVAILABLE"
  | "EMBEDDER_FAILED"
  | "EMBEDDER_MISMATCH"
  | "EXTRACT_FAILED"
  | "STORE_UNSUPPORTED"
  | "STORE_UNAVAILABLE"
  | "STORE_CLOSED"
  | "STORE_BUSY"
  | "STORE_FULL"
  | "STORE_READ_ONLY"
  | "STORE_FOREIGN"
  | "STORE_TOO_NEW"
  | "STORE_CORRUPT"
  | "WRITE_CONFLICT"
  | "ERASURE_PENDING"
  | "DEPENDENCY_MISSING";

export type ErrorFacts = {
  /** The argument at fault, such as `memories[3].at`. */
  field?: string;
  file?: string;
  line?: number;
  limit?: number;
  budget?: number;
  /** The smallest budget that would have done. */
  needed?: number;
  /** How many memories the call dealt with before the trouble. */
  count?: number;
  cause?: unknown;
};

/** Every error that memlab raises. The message says what went wrong and what to do about it. */
export class MemlabError extends Error {
  override readonly name = "MemlabError";
  readonly code: ErrorCode;
  declare readonly field?: string;
  declare readonly file?: string;
  declare readonly line?: number;
  declare readonly limit?: number;
  declare readonly budget?: number;
  declare readonly needed?: number;
  declare readonly count?: number;

  constructor(code: ErrorCode, message: string, { cause, ...facts }: ErrorFacts = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    Object.assign(this, facts);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What a store says of a transaction that failed. A caller that had written before it must take this out. */
export const NOTHING_CHANGED = "Nothing was changed.";
