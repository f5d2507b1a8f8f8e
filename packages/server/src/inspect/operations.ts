import type { Operation } from "../routes/operation.ts";

/** What only the inspector calls. These may change in any release. */
export const INSPECT_OPERATIONS: Operation[] = [];
