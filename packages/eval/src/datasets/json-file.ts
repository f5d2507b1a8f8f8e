import { createReadStream } from "node:fs";
import { MemlabError } from "@agent-memlab/core";
import { headOf, jsonRecords, textOf } from "@agent-memlab/ingest";

/** The elements of a JSON array, the lines of JSON Lines, or a lone object. One at a time, as files reach gigabytes. */
export async function* recordsIn(file: string): AsyncGenerator<unknown> {
  const source = { name: file, bytes: () => createReadStream(file) };
  try {
    for await (const { value, damage } of jsonRecords(textOf(source), await headOf(source))) {
      if (damage) throw damage;
      yield value;
    }
  } catch (cause) {
    if (!(cause instanceof MemlabError && cause.cause instanceof TypeError)) throw blame(file, cause);
    throw new MemlabError("FILE_UNREADABLE", `${file}: It is not UTF-8 text. Save it as UTF-8.`, { file, cause });
  }
}

/** The error, with the file named in its message and its fields. */
export function blame(file: string, error: unknown): unknown {
  if (!(error instanceof MemlabError) || error.file !== undefined) return error;
  const { code, message, line, field, limit } = error;
  const place = line === undefined ? file : `${file}, line ${line}`;
  return new MemlabError(code, `${place}: ${message}`, { file, line, field, limit, cause: error });
}
