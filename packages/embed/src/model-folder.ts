import { join } from "node:path";
import { MemlabError, type Progress } from "@agent-memlab/core";
import envPaths from "env-paths";
import { download, WITHOUT_A_MODEL } from "./download.ts";
import { lackingIn, MODEL, TOKENIZER, WEIGHTS } from "./model-files.ts";

export type ModelSource = {
  /** A copy of the model's repository. Nothing is downloaded when it is given. `MEMLAB_MODEL_FOLDER` by default. */
  folder?: string;
  /** Counts bytes, the one time that the model is downloaded. */
  onDownload?: Progress;
};

/** A folder that holds the checked model: the user's own, or else the cache, which is filled first if need be. */
export async function modelFolder(source: ModelSource, signal?: AbortSignal): Promise<string> {
  const { MEMLAB_MODEL_FOLDER, MEMLAB_CACHE, HF_ENDPOINT } = process.env;
  const named = source.folder || MEMLAB_MODEL_FOLDER;
  const folder = named || join(MEMLAB_CACHE || envPaths("agent-memlab", { suffix: "" }).cache, MODEL);

  const lacking = await lackingIn(folder, [TOKENIZER, WEIGHTS]);
  if (lacking.length === 0) return folder;
  if (named) {
    throw new MemlabError(
      "MODEL_UNAVAILABLE",
      `The model folder ${folder} has no intact ${lacking.map((file) => file.path).join(" or ")}. ` +
        `Copy from https://huggingface.co/${MODEL}, or ${WITHOUT_A_MODEL}.`,
      { file: folder },
    );
  }
  const hub = HF_ENDPOINT || "https://huggingface.co";
  await download(lacking, { hub, folder, onProgress: source.onDownload, signal });
  return folder;
}
