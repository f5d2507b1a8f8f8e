import { MemlabError } from "@agent-memlab/core";
import { jsonRecords } from "./json-records.ts";
import { located } from "./located.ts";
import { headOf, type InputSource, textOf } from "./source.ts";

/**
 * The elements of a JSON array, the lines of JSON Lines, or a lone value. One at a time, as files reach gigabytes.
 * It is for commands other than `import`, so any damage is an error, and the advice names no `--encoding`.
 */
export async function* jsonValues(source: InputSource): AsyncGenerator<unknown> {
  const file = source.name;
  try {
    for await (const { value, damage } of jsonRecords(textOf(source), await headOf(source))) {
      if (damage) throw damage;
      yield value;
    }
  } catch (cause) {
    if (!(cause instanceof MemlabError && cause.cause instanceof TypeError)) throw located(cause, file);
    throw new MemlabError("FILE_UNREADABLE", `${file}: It is not UTF-8 text. Save it as UTF-8.`, { file, cause });
  }
}
