import { InvalidArgumentError, Option } from "commander";

export type StoreFlags = { db: string; schema?: string };
export type UserFlags = { user: string };
export type ZoneFlags = { timeZone?: string };
export type ModelFlags = { keywordOnly?: boolean; modelFolder?: string };

export const dbOption = (): Option =>
  new Option("--db <file>", "a SQLite file or a postgres:// URL").env("MEMLAB_DB").default("memory.db");

export const schemaOption = (): Option =>
  new Option("--schema <name>", "the Postgres schema that holds the store").env("MEMLAB_SCHEMA");

export const userOption = (): Option =>
  new Option("--user <name>", "whose memories").env("MEMLAB_USER").default("default");

export const timeZoneOption = (): Option =>
  new Option("--time-zone <name>", "read and show dates in this zone, such as America/Denver (default: UTC)").env(
    "MEMLAB_TIME_ZONE",
  );

/** Checked before anything is opened. An empty variable counts as unset. */
export async function timeZoneFrom({ timeZone }: ZoneFlags): Promise<string | undefined> {
  if (!timeZone) return undefined;
  const { timeZoneSchema, validate } = await import("@agent-memlab/core");
  return validate(timeZoneSchema, timeZone, "--time-zone (or MEMLAB_TIME_ZONE)");
}

export const keywordOnlyOption = (): Option => new Option("--keyword-only", "load no embedding model");

export const modelFolderOption = (): Option =>
  new Option("--model-folder <folder>", "load the embedding model from here, and download nothing").env(
    "MEMLAB_MODEL_FOLDER",
  );

export function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError("Give a whole number in digits, such as 2000.");
  return Number(value);
}

/** For a flag that may be given more than once. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const budgetOption = (description: string): Option =>
  new Option("--budget <tokens>", description).argParser(wholeNumber).default(2000);
