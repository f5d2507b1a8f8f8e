import { MemlabError, validate } from "@agent-memlab/core";
import * as z from "zod";
import { type Fields, type FileReading, type FoundMemory, isFields, type JsonFormat } from "../reading.ts";

const name = z.union([z.string(), z.number().transform(String)], "must be text or a number").nullish();

const itemSchema = z.looseObject({
  id: name,
  memory: z.string(),
  user_id: name,
  userId: name,
  metadata: z.record(z.string(), z.unknown()).nullish(),
  categories: z.array(z.unknown()).nullish(),
});

const pageSchema = z.looseObject({ results: z.array(itemSchema) });

/** What a self-hosted `getAll` returns unless it is asked for more: 20 now, and 100 in older versions. */
const DEFAULT_PAGE_SIZES = [20, 100];

function metadataOf(item: z.infer<typeof itemSchema>, reading: FileReading): object | undefined {
  const extras = { ...item.metadata, ...(item.categories?.length ? { categories: item.categories } : {}) };
  const { mem0Metadata } = reading.options;
  if (!mem0Metadata && Object.keys(extras).length > 0) {
    reading.warn("mem0's metadata and categories were left out. To keep them, import again with --mem0-metadata.");
  }
  const metadata = Object.entries({
    ...(mem0Metadata ? extras : {}),
    agent_id: item.agent_id ?? item.agentId,
    expiration_date: item.expiration_date ?? item.expirationDate,
  }).filter(([, value]) => value != null);
  return metadata.length > 0 ? Object.fromEntries(metadata) : undefined;
}

function* read(record: unknown, reading: FileReading): Generator<FoundMemory> {
  const { results, next, count, relations } = validate(pageSchema, record, "mem0");
  if (next) {
    reading.warn("This is one page of several, and the next page is missing from it. Save and import the others too.");
  } else if (count === undefined && DEFAULT_PAGE_SIZES.includes(results.length)) {
    reading.warn(`It holds exactly ${results.length} memories, mem0's default limit, so more may be missing.`);
  }
  if (Array.isArray(relations)) reading.skip("graph relation", relations.length);

  for (const [index, item] of results.entries()) {
    if (item.memory.trim() === "") {
      reading.skip("memory with no text");
      continue;
    }
    // An update replaces the text but not the time of creation, so the text dates from the update.
    const written = item.updated_at || item.updatedAt || item.created_at || item.createdAt;
    const memory = {
      id: item.id,
      text: item.memory,
      speaker: item.actor_id || item.actorId || item.role || undefined,
      at: reading.date(written, `the time of results[${index}]`),
      session: item.run_id || item.runId || undefined,
      metadata: metadataOf(item, reading),
    };
    yield { memory, owner: item.user_id || item.userId || undefined };
  }
}

const isItem = (item: unknown): boolean => isFields(item) && typeof item.memory === "string" && "id" in item;

const isPage = ({ results }: Fields): boolean =>
  Array.isArray(results) && (results.length === 0 || results.some(isItem));

/** What `getAll` returns. The Python and TypeScript clients spell its fields differently. */
export const mem0Page: JsonFormat = {
  format: "mem0",
  matches: isPage,
  read,
};

/** A command such as `list` gives a list, and `get` gives one memory. */
function pageIn(data: unknown): Fields {
  if (isFields(data) && "results" in data) return data;
  return { results: isFields(data) ? [data] : (data ?? []) };
}

const outputSchema = z.object({
  status: z.string(),
  error: z.unknown().optional(),
  scope: z.object({ user_id: name }).nullish(),
  data: z.unknown().optional(),
});

/** What mem0's command line prints as JSON. */
export const mem0Output: JsonFormat = {
  format: "mem0",
  matches: ({ status, command, data }) =>
    typeof command === "string" && typeof status === "string" && (status === "error" || isPage(pageIn(data))),
  *read(record, reading) {
    const { status, error, scope, data } = validate(outputSchema, record, "mem0");
    if (status === "error") {
      const reason = JSON.stringify(error ?? "no reason given").slice(0, 200);
      throw new MemlabError("INVALID_INPUT", `This is the output of a command that failed: ${reason}. Run it again.`);
    }
    // The user whom the command was run for may be named only once, above the list.
    for (const { memory, owner } of read(pageIn(data), reading))
      yield { memory, owner: owner ?? (scope?.user_id || undefined) };
  },
};

/** Older clients return the results bare. */
export const mem0Items: JsonFormat = {
  format: "mem0",
  matches: isItem,
  together: true,
  read: (results, reading) => read({ results }, reading),
};
