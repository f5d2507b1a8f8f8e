import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MemlabError } from "@agent-memlab/core";
import { headOf, jsonRecords, textOf } from "@agent-memlab/ingest";

export type SavedRequest = { messages: object[]; system?: unknown; tools?: unknown };

/** The elements of a JSON array, the lines of JSON Lines, or a file's one value. */
async function valuesIn(file: string): Promise<unknown[]> {
  // The start is read twice, which a pipe does not allow.
  let content: Promise<Buffer> | undefined;
  async function* bytes(): AsyncGenerator<Buffer> {
    content ??= buffer(file === "-" ? process.stdin : createReadStream(file));
    yield await content;
  }
  const source = { name: file, bytes };
  const values: unknown[] = [];
  try {
    for await (const { value, damage } of jsonRecords(textOf(source), await headOf(source))) {
      if (damage) throw damage;
      values.push(value);
    }
    return values;
  } catch (cause) {
    const { code, line, message, cause: reason } = cause as MemlabError;
    if (reason instanceof TypeError) throw new MemlabError(code, `${file}: Save it as UTF-8 text.`, { file, cause });
    throw line === undefined ? cause : new MemlabError(code, `${file}, line ${line}: ${message}`, { file, line });
  }
}

/** Reads a list of messages, or a whole request under any of the providers' names for its fields. */
export async function readSavedRequest(file: string): Promise<SavedRequest> {
  const values = await valuesIn(file);
  const request = Object(values.length === 1 ? values[0] : {});
  const messages = [request.messages, request.input, request.contents].find(Array.isArray);
  if (!messages) return { messages: values as object[] };
  const { system, instructions, systemInstruction, system_instruction, tools } = { ...request, ...request.config };
  return { messages, system: system ?? instructions ?? systemInstruction ?? system_instruction, tools };
}
