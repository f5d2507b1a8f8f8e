import { type Embedder, unit } from "@agent-memlab/core";
import { lazy } from "./lazy.ts";
import type { Tokens } from "./network.js";
import type { Recipe } from "./recipe.ts";

/** The working half of an embedder. It asks for its recipe, and loads the model, when the first text comes. */
export function embedderByRecipe(
  recipeFor: (signal: AbortSignal) => Promise<Recipe>,
  workers: number | undefined,
): Pick<Required<Embedder>, "embed" | "close"> {
  const loaded = lazy(async (signal) => {
    const recipe = await recipeFor(signal);
    const [{ loadTokenizer }, { openModel }] = await Promise.all([import("./tokenize.ts"), import("./model.ts")]);
    return { recipe, tokenize: await loadTokenizer(recipe.tokenizer), model: openModel(recipe.network, workers) };
  });

  return {
    async embed(texts, kind, options) {
      if (texts.length === 0) return [];
      const { recipe, tokenize, model } = await loaded.get();
      const cased = (text: string): string => (recipe.lowerCase ? text.toLowerCase() : text);
      const prefix = cased(recipe.prefixes[kind] ?? "");
      const unpooled = recipe.poolsPrefix ? 0 : tokenize.prefixLength(prefix);
      const tokensOf = (text: string): Tokens => ({ unpooled, ...tokenize.text(prefix + cased(text)) });
      return (await model.run(texts, tokensOf, options?.signal)).map(unit);
    },
    close: async () => (await loaded.take())?.model.close(),
  };
}
