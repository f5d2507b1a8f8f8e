import { validate } from "@agent-memlab/core";
import { draftWindow, readWhole } from "./draft.ts";
import { type HistoryOptions, historyOptions } from "./options.ts";
import { finishRequest, type PackedHistory } from "./request.ts";

/** Fits a chat history into a token budget, and keeps it valid for its provider. The input is never changed. */
export async function packHistory<M extends object>(
  messages: readonly M[],
  options: HistoryOptions<NoInfer<M>>,
): Promise<PackedHistory<M>> {
  const settings = validate(historyOptions, options, "options");
  return finishRequest(await draftWindow(readWhole(messages, settings), settings));
}
