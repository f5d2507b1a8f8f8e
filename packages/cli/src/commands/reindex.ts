import { Command } from "commander";
import { withMemory } from "../open.ts";
import { withModelOptions, withStoreOptions } from "../options.ts";
import { progressBar } from "../progress.ts";
import { setupFor } from "../setup.ts";
import { counted, oneLine, onInterrupt, print } from "../terminal.ts";

type Flags = { switchEmbedder?: boolean };

async function rebuild({ switchEmbedder }: Flags, command: Command): Promise<void> {
  onInterrupt("No memory is lost. Run memlab reindex again to carry on.");
  await withMemory(await setupFor(command), { switchEmbedder }, async ({ memory, embedder }) => {
    const { embedder: stored } = await memory.stats();
    if (embedder && stored && stored !== embedder.id && !switchEmbedder) {
      command.error(
        `error: The store's vectors were made by ${JSON.stringify(oneLine(stored, 200))}, and a program that uses that embedder would stop working. ` +
          "Add --switch-embedder to replace them with this one's, or --keyword-only to leave them as they are.",
      );
    }
    await memory.reindex({ onProgress: progressBar("Embedding") });
    const total = (await memory.stats()).users.reduce((sum, user) => sum + user.memories, 0);
    await print(
      `Rebuilt the keyword index${embedder ? " and vectors" : ""} of ${counted(total, "memory", "memories")}.`,
    );
  });
}

export const reindexCommand = (): Command =>
  withModelOptions(withStoreOptions(new Command("reindex")))
    .description("rebuild every user's keyword index and vectors from the stored memories")
    .option("--switch-embedder", "change to the embedder of --model or --config, or else to the default one")
    .action(rebuild);
