import { existsSync } from "node:fs";
import { join } from "node:path";
import { MemlabError, type Progress } from "@agent-memlab/core";
import { cacheFolder, download, hubUrl, WITHOUT_A_MODEL } from "./download.ts";
import { lackingIn, lackingInCache } from "./intact.ts";
import { MODEL, REVISION, TOKENIZER, WEIGHTS } from "./model-files.ts";

export type ModelSource = {
  /** A copy of the default model's repository. Nothing is downloaded when it is given. `MEMLAB_MODEL_FOLDER` by default. */
  folder?: string;
  /** Counts bytes, the one time that the model is downloaded. */
  onDownload?: Progress;
};

const namedFolder = ({ folder }: ModelSource): string | undefined => folder || process.env.MEMLAB_MODEL_FOLDER;
const cachedFolder = (): string => join(cacheFolder(), MODEL);

/** A source that downloads nothing, or none if the default model would have to be. */
export function withoutDownload(source: ModelSource): ModelSource | undefined {
  const folder = namedFolder(source) || cachedFolder();
  return existsSync(join(folder, WEIGHTS.path)) ? { folder } : undefined;
}

/** A folder that holds the default model, checked: the user's own, or else the cache, which is filled first if need be. */
export async function modelFolder(source: ModelSource, signal?: AbortSignal): Promise<string> {
  const named = namedFolder(source);
  const folder = named || cachedFolder();

  const lacking = await (folder === cachedFolder() ? lackingInCache : lackingIn)(folder, [TOKENIZER, WEIGHTS]);
  if (lacking.length === 0) return folder;
  if (named) {
    throw new MemlabError(
      "MODEL_UNAVAILABLE",
      `The model folder ${folder} has no intact ${lacking.map((file) => file.path).join(" or ")}. ` +
        `Copy from https://huggingface.co/${MODEL}, or ${WITHOUT_A_MODEL}.`,
      { file: folder },
    );
  }
  // A mirror may serve only `main`. The checksums decide whether that will do.
  const sources = [REVISION, "main"].map((revision) => hubUrl(MODEL, revision));
  const otherwise = "name a folder that holds the model in MEMLAB_MODEL_FOLDER";
  await download(lacking, { sources, folder, otherwise, onProgress: source.onDownload, signal });
  return folder;
}
