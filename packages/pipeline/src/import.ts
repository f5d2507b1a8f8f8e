import type { ImportReport } from "@agent-memlab/ingest";
import type * as z from "zod";
import { redacted } from "./chat/turns.ts";
import { embedUsers } from "./embed-pending.ts";
import type { importOptions } from "./options.ts";
import type { Wiring } from "./wiring.ts";

type ImportSettings = z.output<typeof importOptions>;

/** Embeds whatever these users lack, from this import or an interrupted one. */
async function embedImported(
  { store, embedder }: Wiring,
  users: string[],
  { onProgress, signal }: ImportSettings,
): Promise<void> {
  if (!embedder) return;
  const lacking = [];
  for (const user of users) lacking.push({ user, unembedded: (await store.unembedded(user, 1)).total });
  await embedUsers(store, embedder, lacking, {
    signal,
    onProgress: (done, total) => onProgress?.(done, total, "embed"),
  });
}

export async function importFiles(
  wiring: Wiring,
  files: readonly string[],
  settings: ImportSettings,
): Promise<ImportReport> {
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
  if (!settings.dryRun) await embedImported(wiring, users, settings);
  trace.endStep("embed");
  return report;
}
