import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { MemlabError, messageOf, type Progress } from "@agent-memlab/core";
import { isIntact, MODEL, type ModelFile } from "./model-files.ts";

export type DownloadOptions = { hub: string; folder: string; onProgress?: Progress; signal?: AbortSignal };

export const WITHOUT_A_MODEL = "go on without a model: --keyword-only, or embedder: false";

/**
 * A file appears in `folder` only when it is whole and checked. The download built into @xenova/transformers writes
 * in place, so one cut or a second process would spoil its cache for good.
 */
export async function download(files: readonly ModelFile[], options: DownloadOptions): Promise<void> {
  const { hub, folder, onProgress, signal } = options;
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  const advance = (bytes: number): void => {
    done += bytes;
    onProgress?.(done, total);
  };

  for (const file of files) {
    const url = `${hub.replace(/\/+$/, "")}/${MODEL}/resolve/main/${file.path}`;
    const content = await fetchChecked(url, file, advance, signal).catch((cause: unknown) => {
      throw new MemlabError(
        "MODEL_UNAVAILABLE",
        `Could not download the embedding model from ${url}: ${reasonOf(cause)}. Try again when online, ` +
          `name a folder that holds the model in MEMLAB_MODEL_FOLDER, or ${WITHOUT_A_MODEL}.`,
        { cause },
      );
    });
    await saveAtomically(join(folder, file.path), content).catch((cause: unknown) => {
      throw new MemlabError(
        "MODEL_UNAVAILABLE",
        `Could not save the embedding model in ${folder}: ${messageOf(cause)}. ` +
          "Set MEMLAB_CACHE to a folder that can be written to.",
        { file: folder, cause },
      );
    });
  }
}

async function fetchChecked(
  url: string,
  file: ModelFile,
  advance: (bytes: number) => void,
  signal?: AbortSignal,
): Promise<Buffer> {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);

  const content = Buffer.alloc(file.bytes);
  let filled = 0;
  for await (const chunk of response.body) {
    if (filled + chunk.length > file.bytes) throw new Error("the file is larger than it should be");
    content.set(chunk, filled);
    filled += chunk.length;
    advance(chunk.length);
  }
  if (!(await isIntact(content, file))) throw new Error("the file does not match its checksum");
  return content;
}

async function saveAtomically(path: string, content: Buffer): Promise<void> {
  const temporary = `${path}.${randomUUID()}.part`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(temporary, content);
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
const reasonOf = (error: unknown): string =>
  (error instanceof Error && error.cause ? messageOf(error.cause) : "") || messageOf(error);
