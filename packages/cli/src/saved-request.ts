import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { jsonValues } from "@agent-memlab/ingest";

export type SavedRequest = { messages: object[]; system?: unknown; tools?: unknown };

/** `-` is standard input. */
async function valuesIn(file: string): Promise<unknown[]> {
  // The start is read twice, which a pipe does not allow.
  let content: Promise<Buffer> | undefined;
  async function* bytes(): AsyncGenerator<Buffer> {
    content ??= buffer(file === "-" ? process.stdin : createReadStream(file));
    yield await content;
  }
  const values: unknown[] = [];
  for await (const value of jsonValues({ name: file, bytes })) values.push(value);
  return values;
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
