import { statSync } from "node:fs";
import { resolve } from "node:path";
import { MemlabError } from "@agent-memlab/core";
import { digestOf } from "./digest.ts";
import type { Copy } from "./hub-cache.ts";
import { languagesOnCard } from "./model-card.ts";
import { type ExactModel, HUB_ID, type ModelChoice } from "./model-choice.ts";
import { type Recipe, recipeIn } from "./recipe.ts";

export type ReadModel = { exact: ExactModel; recipe: Recipe; languages: readonly string[] | undefined };

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The whole path of the folder that a model's name means, or nothing if it means a repository on the hub. */
export function folderNamed({ model, revision }: ModelChoice): string | undefined {
  if (revision === undefined && isFolder(model)) return resolve(model);
  if (HUB_ID.test(model)) return undefined;
  if (revision !== undefined) {
    const message = `options.revision is for a model on the hub, and "${model}" is not an id such as "owner/name".`;
    throw new MemlabError("INVALID_INPUT", message, { field: "options.revision" });
  }
  const message = `There is no model folder at ${resolve(model)}. Give a folder, or a hub id such as "owner/name".`;
  throw new MemlabError("MODEL_UNAVAILABLE", message, { file: model });
}

export function readModel(choice: ModelChoice, { folder, commit }: Copy): ReadModel {
  const recipe = recipeIn(folder, choice);
  return {
    exact: { ...choice, revision: commit ?? choice.revision, digest: digestOf(recipe) },
    recipe,
    languages: choice.languages ?? languagesOnCard(folder),
  };
}
