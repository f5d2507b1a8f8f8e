import { type Embedder, MemlabError } from "@agent-memlab/core";
import { WITHOUT_A_MODEL } from "./download.ts";
import { type Copy, cachedCopy } from "./hub-cache.ts";
import { languagesOnCard } from "./model-card.ts";
import { HUB_ID, type ModelChoice, modelIn } from "./model-choice.ts";
import { isFolder, readModel } from "./named-model.ts";
import type { Recipe } from "./recipe.ts";
import { embedderByRecipe } from "./recipe-embedder.ts";

function copyOf(choice: ModelChoice): Copy | undefined {
  // A mirror that lacked the store's commit gave its newest. The digest tells whether that will do.
  if (HUB_ID.test(choice.model)) return cachedCopy(choice) ?? cachedCopy({ ...choice, revision: undefined });
  return isFolder(choice.model) ? { folder: choice.model } : undefined;
}

export const isOnThisMachine = (model: string): boolean => isFolder(model) || copyOf({ model }) !== undefined;

function unavailable({ model, revision, ...stated }: ModelChoice, problem: string): MemlabError {
  const [purpose, name] = HUB_ID.test(model) ? ["To download it", model] : ["If it is somewhere else", "FOLDER"];
  return new MemlabError(
    "MODEL_UNAVAILABLE",
    `The store's vectors were made by the model ${model}, which ${problem}. ${purpose}, pass --model ${name}, or ` +
      `embedder: localEmbedder(${JSON.stringify({ model: name, ...stated })}). Otherwise switch models with ` +
      `\`memlab reindex --switch-embedder\`, or ${WITHOUT_A_MODEL}.`,
  );
}

/**
 * The local model that a store's embedder id names, or nothing if it names the default or some other embedder. A store
 * may come from anyone, so this uses only files that are already on the machine, and only if they match the digest.
 */
export function rememberedEmbedder(id: string | undefined): Embedder | undefined {
  const exact = modelIn(id);
  if (id === undefined || exact === undefined) return undefined;
  const { digest, ...choice } = exact;

  async function recipe(): Promise<Recipe> {
    const copy = copyOf(choice);
    if (!copy) throw unavailable(choice, "is not on this machine");
    const read = readModel(choice, copy);
    if (digest !== undefined && read.exact.digest !== digest) {
      throw unavailable(choice, `has changed in ${copy.folder} since`);
    }
    return read.recipe;
  }

  const copy = copyOf(choice);
  const languages = choice.languages ?? (copy && languagesOnCard(copy.folder));
  return { id, languages, ...embedderByRecipe(recipe, undefined) };
}
