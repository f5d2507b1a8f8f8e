import type { ImportReport } from "@agent-memlab/ingest";
import type * as z from "zod";
import { embedPending } from "./embed-pending.ts";
import type { importOptions } from "./options.ts";
import type { Wiring } from "./wiring.ts";

type Settings = z.output<typeof importOptions>;

/** Embeds whatever these users lack, from this import or an interrupted one, under one count. */
async function embedUsers(
  { store, embedder }: Wiring,
  users: string[],
  { onProgress, signal }: Settings,
): Promise<void> {
  if (!embedder) return;
  const lacking = new Map<string, number>();
  for (const user of users) lacking.set(user, (await store.unembedded(user, 1)).total);
  const total = [...lacking.values()].reduce((sum, count) => sum + count, 0);

  let before = 0;
  for (const [user, count] of lacking) {
    await embedPending(store, embedder, user, {
      signal,
      onProgress: (done) => onProgress?.(before + done, total, "embed"),
    });
    before += count;
  }
}

/** The store is not called until every file has been read without fault. */
export async function importFiles(wiring: Wiring, files: readonly string[], settings: Settings): Promise<ImportReport> {
  const { store, embedder, trace } = wiring;
  const { onProgress, onStored, ...reading } = settings;
  // The readers bring parsers for zips, CSV and Markdown, which most programs never need.
  const { withCheckedFiles } = await import("@agent-memlab/ingest");
  const report = await withCheckedFiles(files, reading, async (write) => {
    trace.endStep("check");
    if (embedder) await store.checkEmbedder(embedder.id);
    return write(store, (done, total) => onProgress?.(done, total, "store"));
  });
  trace.endStep("store");
  trace.count({ files: report.files.length, memories: report.files.reduce((sum, file) => sum + file.memories, 0) });
  await onStored?.(report);
  const users = report.users.map(({ user }) => user);
  await embedUsers(wiring, users, settings);
  trace.endStep("embed");
  return report;
}
