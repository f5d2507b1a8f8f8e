import { type ErrorCode, MemlabError } from "@agent-memlab/core";
import type { ContentfulStatusCode } from "hono/utils/http-status";

type OwnCode = "UNAUTHORIZED" | "FORBIDDEN" | "NO_SUCH_ROUTE" | "METHOD_NOT_ALLOWED" | "INTERNAL";

/** An error that only a server has. */
export class HttpError extends Error {
  readonly code: OwnCode;

  constructor(code: OwnCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const STATUS: Record<ErrorCode | OwnCode, ContentfulStatusCode> = {
  INVALID_INPUT: 400,
  UNAUTHORIZED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  NO_SUCH_ROUTE: 404,
  METHOD_NOT_ALLOWED: 405,
  WRITE_CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  BUDGET_TOO_SMALL: 422,
  FILE_UNREADABLE: 422,
  FORMAT_UNKNOWN: 422,
  INTERNAL: 500,
  EMBEDDER_MISMATCH: 500,
  DEPENDENCY_MISSING: 500,
  STORE_CORRUPT: 500,
  STORE_FOREIGN: 500,
  STORE_READ_ONLY: 500,
  STORE_TOO_NEW: 500,
  STORE_UNSUPPORTED: 501,
  EMBEDDER_FAILED: 502,
  EXTRACT_FAILED: 502,
  ERASURE_PENDING: 503,
  MODEL_UNAVAILABLE: 503,
  STORE_BUSY: 503,
  STORE_CLOSED: 503,
  STORE_UNAVAILABLE: 503,
  STORE_FULL: 507,
};

export type ErrorBody = { code: keyof typeof STATUS; message: string; field?: string };

/** The library names a field as part of its options, and a request has none. */
const asField = (text: string): string => text.replace(/^(?:options|query)\./, "").replace(/^options\b/, "The request");

export function bodyOf(error: unknown): ErrorBody {
  if (error instanceof HttpError) return { code: error.code, message: error.message };
  if (!(error instanceof MemlabError)) return { code: "INTERNAL", message: "The server failed. Its log says where." };
  const { name: _name, field, ...facts } = error;
  return {
    ...facts,
    message: asField(error.message),
    field: field === "options" ? undefined : field && asField(field),
  };
}

/** The messages of these are memlab's own, and quote nothing that a user or another service wrote. */
const SAFE_TO_LOG = /^(?:MODEL_UNAVAILABLE|EMBEDDER_MISMATCH|DEPENDENCY_MISSING)$/;

/** For the log. Any other message may quote a memory, so it is left out. */
export function withoutText(error: unknown): string {
  if (error instanceof MemlabError)
    return SAFE_TO_LOG.test(error.code) ? `${error.code}: ${error.message}` : error.code;
  if (!(error instanceof Error)) return "An unknown error";
  const [, frames = ""] = error.stack?.split(String(error)) ?? [];
  return error.name + frames;
}
