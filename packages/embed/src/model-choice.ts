import { isAbsolute } from "node:path";
import { LIMITS, MemlabError } from "@agent-memlab/core";
import * as z from "zod";
import { languagesSchema } from "./languages.ts";

export const POOLINGS = ["mean", "cls", "last", "max"] as const;
export type Pooling = (typeof POOLINGS)[number];

/** Which model, and what to take in place of what its own files say. */
export type ModelChoice = {
  /** A folder, or else the id of a repository on the Hugging Face hub. */
  model: string;
  /** A branch, tag or commit of that repository. `main` by default. */
  revision?: string;
  /** The weights within the model, such as `onnx/model.onnx`. A quantised file is preferred by default. */
  file?: string;
  pooling?: Pooling;
  queryPrefix?: string;
  documentPrefix?: string;
  /** The most tokens of a text that the model reads. */
  window?: number;
  /** Such as `["en"]`. By default those on the model's card, or else all. */
  languages?: readonly string[];
};

/** `digest` stands for all that decides the vectors. A hub model has none until it has been fetched. */
export type ExactModel = ModelChoice & { digest?: string };

export const HUB_ID = /^\w[\w.-]*\/\w[\w.-]*$/;

const RELATIVE_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

export const choiceFields = {
  model: z.string().min(1),
  revision: z.string().regex(RELATIVE_PATH, "must be a branch, a tag or a commit").optional(),
  file: z.string().regex(RELATIVE_PATH, 'must be a path within the model, such as "onnx/model.onnx"').optional(),
  pooling: z.enum(POOLINGS).optional(),
  queryPrefix: z.string().optional(),
  documentPrefix: z.string().optional(),
  window: z.int().min(8).optional(),
  languages: languagesSchema.optional(),
};

const storedSchema = z.strictObject({
  ...choiceFields,
  // Windows would reach over the network for a path that starts with two slashes.
  model: z.string().refine((model) => HUB_ID.test(model) || (isAbsolute(model) && !/^[\\/]{2}/.test(model))),
  window: z.string().transform(Number).pipe(choiceFields.window.unwrap()).optional(),
  languages: z
    .string()
    .transform((list) => list.split(" "))
    .pipe(languagesSchema)
    .optional(),
  digest: z.string().optional(),
});

/** A store keeps only an embedder's id, so the id holds all that it takes to open the model again. */
export function idOf({ model, languages, ...rest }: ExactModel): string {
  const stated = Object.entries({ ...rest, languages: languages?.join(" ") }).filter(
    ([, value]) => value !== undefined,
  );
  const query = new URLSearchParams(stated.map(([name, value]): [string, string] => [name, String(value)]));
  query.sort();
  const id = `onnx:${model}?${query}`;
  if (id.length <= LIMITS.name) return id;
  const message =
    `The model's path and options take ${id.length} characters, and a store keeps ${LIMITS.name}. ` +
    "Use a shorter path, or put long prefixes in the model's config_sentence_transformers.json.";
  throw new MemlabError("LIMIT_EXCEEDED", message, { field: "options", limit: LIMITS.name });
}

/** Nothing for another kind of embedder's id. A store may be anyone's, so its id is checked like any input. */
export function modelIn(id: string | undefined): ExactModel | undefined {
  const [, model, query] = /^onnx:(.+)\?([^?]*)$/s.exec(id ?? "") ?? [];
  if (model === undefined) return undefined;
  return storedSchema.safeParse({ ...Object.fromEntries(new URLSearchParams(query)), model }).data;
}
