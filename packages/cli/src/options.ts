import { type Command, InvalidArgumentError, Option } from "commander";

export type StoreFlags = { db: string; schema?: string };
export type UserFlags = { user: string };
export type ModelFlags = { keywordOnly?: boolean; model?: string; modelFolder?: string };

const dbOption = (fallback: string): Option =>
  new Option("--db <file>", "a SQLite file or a postgres:// URL").env("MEMLAB_DB").default(fallback);

const schemaOption = (): Option =>
  new Option("--schema <name>", "the Postgres schema that holds the store").env("MEMLAB_SCHEMA");

const userOption = (): Option => new Option("--user <name>", "whose memories").env("MEMLAB_USER").default("default");

export const timeZoneOption = (): Option =>
  new Option("--time-zone <name>", "read and show dates in this zone, such as America/Denver (default: UTC)").env(
    "MEMLAB_TIME_ZONE",
  );

export const configOption = (): Option =>
  new Option("--config <file>", "a module that exports the options of openMemory").env("MEMLAB_CONFIG");

export const withStoreOptions = (command: Command, db = "memory.db"): Command =>
  command.addOption(dbOption(db)).addOption(schemaOption()).addOption(configOption());

/** For a command on one user's memories. */
export const withUserOptions = (command: Command, db?: string): Command =>
  withStoreOptions(command, db).addOption(userOption()).addOption(timeZoneOption());

const keywordOnlyOption = (): Option => new Option("--keyword-only", "load no embedding model");

export const modelOption = (): Option =>
  new Option("--model <id-or-folder>", "a local embedding model in ONNX, which the store then remembers").env(
    "MEMLAB_MODEL",
  );

export const modelFolderOption = (): Option =>
  new Option("--model-folder <folder>", "load the default model from here, and download nothing").env(
    "MEMLAB_MODEL_FOLDER",
  );

export const withModelOptions = (command: Command): Command =>
  command.addOption(keywordOnlyOption()).addOption(modelOption()).addOption(modelFolderOption());

export function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError("Give a whole number in digits, such as 2000.");
  return Number(value);
}

/** For a flag that may be given more than once. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const budgetOption = (description: string): Option =>
  new Option("--budget <tokens>", description).argParser(wholeNumber).default(2000);

export const atMost =
  (most: number, parse = wholeNumber) =>
  (value: string): number => {
    if (parse(value) > most) throw new InvalidArgumentError(`Give at most ${most}.`);
    return Number(value);
  };

export function positiveNumber(value: string): number {
  if (wholeNumber(value) === 0) throw new InvalidArgumentError("Give 1 or more.");
  return Number(value);
}

export const alsoOption = (): Option =>
  new Option("--also <user>", "recall this user's memories too, such as a team's (repeatable)").argParser(repeated);
