// The two routes whose bodies are files, and may be larger than memory.
import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { MemlabError, validate } from "@agent-memlab/core";
import { type Memlab, schemas } from "@agent-memlab/pipeline";
import type { Handler } from "hono";
import * as z from "zod";
import { authorise, type Guarded, requireEveryone } from "../guards/access.ts";
import { bodyUpTo, fieldsIn } from "./body.ts";
import { fieldsOf } from "./fields.ts";

const UPLOAD_MB = 2048;

export const importQuery = z.strictObject({
  ...fieldsOf(schemas.importOptions.omit({ sync: true, dryRun: true, temporary: true })).shape,
  name: z
    .string()
    .regex(/^(?!\.\.?$)[^/\\\0]+$/, "must be a file's name, with no folder")
    .refine((name) => Buffer.byteLength(name) <= 255, "must be at most 255 bytes")
    .default("upload")
    .describe("The file's name, which a note takes its session from."),
  mem0Metadata: z.stringbool().optional(),
});

/** Takes the upload's temporary folder out of every path, since a client should not learn the server's paths. */
function withoutFolder<T>(value: T, folder: string): T {
  return JSON.parse(JSON.stringify(value).replaceAll(JSON.stringify(folder + sep).slice(1, -1), ""));
}

/** Takes the file itself, and never a path on the server. */
export const importRoute =
  (memory: Memlab): Handler<Guarded> =>
  async (context) => {
    const { grant } = context.var;
    authorise(grant, { user: context.req.query("user") });
    const { name, ...rest } = validate(importQuery, context.req.query(), "query");
    const options = validate(schemas.importOptions, rest, "query");
    if (options.keepUsers !== "never") requireEveryone(grant, "keepUsers");
    const folder = await mkdtemp(join(tmpdir(), "memlab-upload-"));
    try {
      await pipeline(bodyUpTo(context, UPLOAD_MB), createWriteStream(join(folder, name)));
      return context.json(
        withoutFolder(await memory.import(join(folder, name), { ...options, temporary: true }), folder),
      );
    } catch (error) {
      if (!(error instanceof MemlabError)) throw error;
      const { message, ...facts } = withoutFolder({ ...error, message: error.message }, folder);
      throw new MemlabError(error.code, message, facts);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  };

export const exportRoute =
  (memory: Memlab): Handler<Guarded> =>
  async (context) => {
    const options = await fieldsIn(context);
    authorise(context.var.grant, options);
    const lines = memory.export(options)[Symbol.asyncIterator]();
    // Read before the status is sent, so that a bad request gets its error.
    const first = await lines.next();
    async function* encoded(): AsyncGenerator<Buffer> {
      for (let line = first; !line.done; line = await lines.next())
        yield Buffer.from(`${JSON.stringify(line.value)}\n`);
    }
    const body = Readable.toWeb(Readable.from(encoded(), { objectMode: false })) as ReadableStream;
    return context.body(body, 200, { "Content-Type": "application/jsonl", "Transfer-Encoding": "chunked" });
  };
