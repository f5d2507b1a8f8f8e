import type { ImportReport } from "@agent-memlab/ingest";
import type * as z from "zod";
import { redacted } from "./chat/turns.ts";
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

export async function importFiles(wiring: Wiring, files: readonly string[], settings: Settings): Promise<ImportReport> {
  const { store, embedder, redact, trace } = wiring;
  const { onProgress, onStored, ...reading } = settings;
  // The readers bring parsers for zips, CSV and Markdown, which most programs never need.
  const ingest = await import("@agent-memlab/ingest");
  const report = await ingest.importFiles(store, files, {
    ...reading,
    redact: (text) => redacted(text, redact),
    async onChecked() {
      trace.endStep("check");
      if (embedder) await store.checkEmbedder(embedder.id);
    },
    onProgress: (done, total) => onProgress?.(done, total, "store"),
  });
  trace.endStep("store");
  trace.count({ files: report.files.length, memories: report.files.reduce((sum, file) => sum + file.memories, 0) });
  await onStored?.(report);
  const users = report.users.map(({ user }) => user);
  if (!settings.dryRun) await embedUsers(wiring, users, settings);
  trace.endStep("embed");
  return report;
}
