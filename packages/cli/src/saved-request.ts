import { MemlabError } from "@agent-memlab/core";
import { Inputs } from "../../ingest/src/inputs.ts";
import { jsonRecords } from "../../ingest/src/json-records.ts";
import { headOf, textOf } from "../../ingest/src/source.ts";

export type SavedRequest = { messages: object[]; system?: unknown; tools?: unknown };

/** The elements of a JSON array, the lines of JSON Lines, or a file's one value. */
async function valuesIn(file: string): Promise<unknown[]> {
  const inputs = new Inputs();
  const values: unknown[] = [];
  try {
    for (const source of (await inputs.open(file)).sources) {
      for await (const { value, damage } of jsonRecords(textOf(source), await headOf(source))) {
        if (damage) throw damage;
        values.push(value);
      }
    }
    return values;
  } catch (cause) {
    if (!(cause instanceof MemlabError) || cause.line === undefined) throw cause;
    throw new MemlabError(cause.code, `${file}, line ${cause.line}: ${cause.message}`, { file, line: cause.line });
  } finally {
    inputs.close();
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
