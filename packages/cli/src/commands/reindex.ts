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
import { counted, oneLine, onInterrupt, print } from "../terminal.ts";

type Flags = StoreFlags & ModelFlags & { switchEmbedder?: boolean };

async function rebuild(flags: Flags, command: Command): Promise<void> {
  const { reindex } = await import("@agent-memlab/pipeline");
  onInterrupt("No memory is lost. Run memlab reindex again to carry on.");
  await withMemory(flags, {}, async ({ store, embedder }) => {
    const { embedder: stored } = await store.stats();
    if (embedder && stored && stored !== embedder.id && !flags.switchEmbedder) {
      command.error(
        `error: The store's vectors were made by ${JSON.stringify(oneLine(stored, 200))}, and a program that uses that embedder would stop working. ` +
          "Add --switch-embedder to replace them with the local model's, or --keyword-only to leave them as they are.",
      );
    }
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
    .option("--switch-embedder", "replace vectors that another embedder made")
    .action(rebuild);
