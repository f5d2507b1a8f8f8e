import type { OpenOptions } from "@agent-memlab/pipeline";
import type { Command } from "commander";
import type { ModelFlags, StoreFlags } from "./options.ts";

type Flags = StoreFlags & ModelFlags & { config?: string; timeZone?: string };

/** What a command opens its memory with. `options` are those of the file that `config` names. */
export type Setup = Flags & { options: OpenOptions; isDbChosen: boolean; isOffline?: boolean };

/** A flag or its variable comes before the configuration file, and that before a default. An empty variable is unset. */
export async function setupFor(command: Command): Promise<Setup> {
  const { db, schema, keywordOnly, model, modelFolder, config, timeZone } = command.opts<Flags>();
  const { timeZoneSchema, validate } = await import("@agent-memlab/core");
  const options: OpenOptions = config ? await (await import("./config.ts")).loadConfig(config) : {};
  return {
    db,
    isDbChosen: command.getOptionValueSource("db") !== "default",
    schema,
    keywordOnly,
    model,
    modelFolder,
    config: config || undefined,
    timeZone: timeZone ? validate(timeZoneSchema, timeZone, "--time-zone (or MEMLAB_TIME_ZONE)") : options.timeZone,
    options,
  };
}
