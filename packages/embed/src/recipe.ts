import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { MemlabError, messageOf } from "@agent-memlab/core";
import * as z from "zod";
import type { ModelChoice, Pooling } from "./model-choice.ts";
import { EXPORT_IT, SETTINGS_FILES, TOKENIZER_FILE, WEIGHTS_FILES } from "./model-layout.ts";
import type { NetworkSpec } from "./network.js";
import type { TokenizerSpec } from "./tokenize.ts";

/** All that decides a text's vector. */
export type Recipe = {
  tokenizer: TokenizerSpec;
  network: NetworkSpec;
  prefixes: { query: string; document: string };
  poolsPrefix: boolean;
  lowerCase: boolean;
};

const TOKEN_VECTORS = ["last_hidden_state", "token_embeddings"];
const TEXT_VECTOR = "sentence_embedding";
const USUAL_WINDOW = 512;

/** sentence-transformers' names: the value of `pooling_mode`, and the end of the flag that older releases wrote. */
const MODES = new Map<string, Pooling>([
  ["mean", "mean"],
  ["mean_tokens", "mean"],
  ["mean_sqrt_len_tokens", "mean"],
  ["cls", "cls"],
  ["cls_token", "cls"],
  ["max", "max"],
  ["max_tokens", "max"],
  ["lasttoken", "last"],
]);

const count = z.number().nullish();
const SCHEMAS = {
  network: z.object({ max_position_embeddings: count }),
  tokenizer: z.object({ model_max_length: count }),
  modules: z.array(z.object({ type: z.string() })),
  transformer: z.object({ max_seq_length: count, do_lower_case: z.boolean().nullish() }),
  pooling: z.looseObject({
    pooling_mode: z.union([z.string(), z.array(z.string())]).nullish(),
    include_prompt: z.boolean().nullish(),
  }),
  prompts: z.object({ prompts: z.record(z.string(), z.string()).nullish(), default_prompt_name: z.string().nullish() }),
};
type ModelSettings = { [Name in keyof typeof SCHEMAS]?: z.output<(typeof SCHEMAS)[Name]> };

function setting<Name extends keyof ModelSettings>(folder: string, name: Name): ModelSettings[Name] {
  const file = join(folder, SETTINGS_FILES[name]);
  if (!existsSync(file)) return undefined;
  try {
    return SCHEMAS[name].parse(JSON.parse(readFileSync(file, "utf8"))) as ModelSettings[Name];
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? z.prettifyError(cause).replace(/\s+/g, " ") : messageOf(cause);
    throw new MemlabError("MODEL_UNAVAILABLE", `Cannot read ${file}: ${problem}. Copy it from the model again.`, {
      file,
      cause,
    });
  }
}

function firstOf(folder: string, paths: readonly string[]): string {
  const found = paths.map((path) => join(folder, path)).find((file) => existsSync(file));
  if (found) return found;
  const message = `The model folder ${folder} has no ${paths.join(" or ")}. ${EXPORT_IT}`;
  throw new MemlabError("MODEL_UNAVAILABLE", message, { file: folder });
}

function windowOf(folder: string): number {
  const trained = setting(folder, "transformer")?.max_seq_length;
  if (trained) return trained;
  const stated = setting(folder, "tokenizer")?.model_max_length;
  const positions = setting(folder, "network")?.max_position_embeddings ?? 0;
  // A tokenizer that knows no limit says 1e30, and a network that has none says -1.
  const limit = stated && stated < 1e9 ? stated : USUAL_WINDOW;
  return positions > 0 ? Math.min(limit, positions) : limit;
}

/** Nothing for a mode that is not done here, or for several side by side. */
function poolingOf(settings: ModelSettings["pooling"] = {}): Pooling | undefined {
  const flagged = Object.keys(settings).filter((key) => key.startsWith("pooling_mode_") && settings[key] === true);
  const [mode = "mean", ...more] = [settings.pooling_mode ?? flagged].flat();
  return more.length > 0 ? undefined : MODES.get(mode.replace("pooling_mode_", ""));
}

function outputsOf(folder: string, pooling: ModelSettings["pooling"]): string[] {
  const modules = setting(folder, "modules") ?? [];
  // What follows the pooling, such as a dense layer, can only be had from a graph that includes it.
  const hasMoreLayers = modules.some(({ type }) => !/\.(Transformer|Pooling|Normalize)$/.test(type));
  if (hasMoreLayers || !poolingOf(pooling)) return [TEXT_VECTOR];
  // With no word on the pooling, the graph's own is a better guess than the mean.
  return pooling ? [...TOKEN_VECTORS, TEXT_VECTOR] : [TEXT_VECTOR, ...TOKEN_VECTORS];
}

/** Reads a model's folder as sentence-transformers would. */
export function recipeIn(folder: string, choice: Omit<ModelChoice, "model">): Recipe {
  const weights = firstOf(folder, choice.file ? [choice.file] : WEIGHTS_FILES);
  const poolingSettings = setting(folder, "pooling");
  const pooling = choice.pooling ?? poolingOf(poolingSettings);
  const outputs = choice.pooling ? TOKEN_VECTORS : outputsOf(folder, poolingSettings);

  const { prompts, default_prompt_name } = setting(folder, "prompts") ?? {};
  const prompt = (...names: string[]): string =>
    [...names, default_prompt_name].map((name) => name && prompts?.[name]).find(Boolean) ?? "";
  return {
    tokenizer: { file: firstOf(folder, [TOKENIZER_FILE]), window: choice.window ?? windowOf(folder) },
    network: { weights, modified: statSync(weights).mtimeMs, outputs, pooling: pooling ?? "mean" },
    prefixes: {
      query: choice.queryPrefix ?? prompt("query"),
      document: choice.documentPrefix ?? prompt("document", "passage", "corpus"),
    },
    poolsPrefix: poolingSettings?.include_prompt ?? true,
    lowerCase: setting(folder, "transformer")?.do_lower_case ?? false,
  };
}
