import {
  draftNamer,
  type ExportedLedger,
  importLedgers,
  renameRestatements,
  type Store,
  takeLedgers,
  toDraft,
} from "@agent-memlab/core";
import { mapGently } from "./breathe.ts";

/** Validates and stores memories, all or none, and returns their ids. They may be the lines of an export. */
export async function storeMemories(
  store: Store,
  user: string,
  memories: unknown,
  timeZone?: string,
): Promise<string[]> {
  const carried: ExportedLedger[][] = [];
  const read = await mapGently(Array.isArray(memories) ? memories : [memories], (given, index) => {
    const name = Array.isArray(memories) ? `memories[${index}]` : "memory";
    const line = takeLedgers(given, name);
    if (line) carried.push(line.ledgers);
    return line && !line.memory ? [] : toDraft(line?.memory ?? given, name, timeZone);
  });
  const drafts = read.flat();
  const put = await mapGently(drafts, draftNamer());
  await renameRestatements(store, user, drafts, put);
  if (put.length > 0) await store.write(user, { put });
  await importLedgers(store, user, carried.flat());
  return put.map((memory) => memory.id);
}
