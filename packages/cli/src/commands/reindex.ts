import { Command } from "commander";
import { withMemory } from "../open.ts";
import {
  dbOption,
  keywordOnlyOption,
  type ModelFlags,
  modelFolderOption,
  type StoreFlags,
  schemaOption,
} from "../options.ts";
import { progressBar } from "../progress.ts";
import { counted, onInterrupt, print } from "../terminal.ts";

async function rebuild(flags: StoreFlags & ModelFlags): Promise<void> {
  const { reindex } = await import("@agent-memlab/pipeline");
  onInterrupt("No memory is lost. Run memlab reindex again to carry on.");
  await withMemory(flags, {}, async ({ store, embedder }) => {
    await reindex({ store, embedder, onProgress: progressBar("Embedding") });
    const total = (await store.stats()).users.reduce((sum, user) => sum + user.memories, 0);
    await print(
      `Rebuilt the keyword index${embedder ? " and vectors" : ""} of ${counted(total, "memory", "memories")}.`,
    );
  });
}

export const reindexCommand = (): Command =>
  new Command("reindex")
    .description("rebuild every user's keyword index and vectors from the stored memories")
    .addOption(dbOption())
    .addOption(schemaOption())
    .addOption(keywordOnlyOption())
    .addOption(modelFolderOption())
    .action(rebuild);
