// What the methods return, for /openapi.json. The objects are open, since a release may add a field.
import * as z from "zod";
import { STATUS } from "../errors.ts";

const text = z.string();
const count = z.int();
const time = z.iso.datetime();

const failure = z
  .looseObject({ code: text.meta({ examples: Object.keys(STATUS) }), message: text, field: text.optional() })
  .meta({ id: "Error" });
const embedderError = failure.optional().describe("Present when the search went by keyword alone.");

export const errorResult = z.looseObject({ error: failure });

export const memoryResult = z
  .looseObject({
    id: text,
    text,
    storedAt: time,
    speaker: text.optional(),
    at: time.optional(),
    session: text.optional(),
    key: text.optional(),
    pinned: z.boolean().optional(),
    metadata: z.looseObject({}).optional(),
    expiresAt: time.optional(),
    sources: z.array(z.looseObject({ id: text, quote: text })).optional(),
    corrected: z.boolean().optional(),
  })
  .meta({ id: "Memory" });

const hit = z
  .looseObject({
    memory: memoryResult,
    user: text.optional(),
    query: text,
    score: z.number().nullable(),
    excerpt: text.optional(),
    outdatedBy: z.array(text).optional(),
    signals: z.record(text, z.number()).optional(),
    price: count.optional(),
    reason: text.optional(),
  })
  .meta({ id: "Hit" });

export const contextResult = z
  .looseObject({
    text,
    tokens: count,
    kept: z.array(hit),
    dropped: z.array(hit),
    queries: z.array(text),
    why: z.array(z.looseObject({ id: text, answer: text })).optional(),
    embedderError,
  })
  .meta({ id: "Context" });

export const preparedResult = z.looseObject({
  messages: z.array(z.looseObject({})),
  tokens: count,
  recalled: z.looseObject({ text, tokens: count, memories: z.array(memoryResult) }),
  prefixChanged: z.boolean(),
  historyEdited: z.boolean(),
  state: z.looseObject({}).describe("Pass it back as it is with this chat's next request."),
  embedderError,
});

export const recordedResult = z.looseObject({ added: count, removed: count });

export const learntResult = z.looseObject({ turns: count, unread: count, added: count, rejected: count, calls: count });

export const pageResult = z.looseObject({ memories: z.array(memoryResult), cursor: text.optional() });

export const sessionResult = z.looseObject({ session: text, from: time, to: time, memories: count, opening: text });

export const statsResult = z.looseObject({
  embedder: text.optional(),
  users: z.array(z.looseObject({ user: text, memories: count, sessions: count, superseded: count, unembedded: count })),
});

export const importedResult = z.looseObject({
  files: z.array(z.looseObject({ file: text, format: text, memories: count })),
  users: z.array(z.looseObject({ user: text, added: count, replaced: count, unchanged: count })),
  warnings: z.array(text),
});
