import { createHash, randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, readFile, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { MemlabError, messageOf, type Progress } from "@agent-memlab/core";
import envPaths from "env-paths";

/** The hub gives the SHA-256 of a large file, and git's id of a small one. A mirror may give neither. */
export type RemoteFile = { path: string; bytes?: number; sha256?: string; gitId?: string };

export type DownloadOptions = {
  /** The addresses that the paths start from. A later one is asked only if the earlier ones refuse. */
  sources: readonly string[];
  folder: string;
  /** What to do if the download keeps failing. */
  otherwise: string;
  onProgress?: Progress;
  signal?: AbortSignal;
};

export const WITHOUT_A_MODEL = "go on without a model: --keyword-only, or embedder: false";

export const cacheFolder = (): string => process.env.MEMLAB_CACHE || envPaths("agent-memlab", { suffix: "" }).cache;

export const hubUrl = (model: string, revision: string): string =>
  `${(process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "")}/${model}/resolve/${encodeURIComponent(revision)}`;

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
const reasonOf = (error: unknown): string =>
  (error instanceof Error && error.cause ? messageOf(error.cause) : "") || messageOf(error);

export const cannotFetch = (url: string, otherwise: string, cause: unknown): MemlabError =>
  new MemlabError(
    "MODEL_UNAVAILABLE",
    `Could not download the model from ${url}: ${reasonOf(cause)}. Try again when online, ${otherwise}, or ${WITHOUT_A_MODEL}.`,
    { cause },
  );

export const cannotSave = (folder: string, cause: unknown): MemlabError =>
  new MemlabError(
    "MODEL_UNAVAILABLE",
    `Could not save the model in ${folder}: ${messageOf(cause)}. Set MEMLAB_CACHE to a folder that can be written to.`,
    { file: folder, cause },
  );

/** A file appears in `folder` only when it is whole and checked, so neither a cut nor a second process can spoil it. */
export async function download(files: readonly RemoteFile[], options: DownloadOptions): Promise<void> {
  const { sources, folder, otherwise, onProgress, signal } = options;
  const total = files.reduce((sum, file) => sum + (file.bytes ?? 0), 0);
  let done = 0;
  const advance = (bytes: number): void => {
    done += bytes;
    onProgress?.(done, Math.max(done, total));
  };

  for (const file of files) {
    const path = join(folder, file.path);
    const temporary = `${path}.${randomUUID()}.part`;
    const urls = sources.map((source) => `${source}/${file.path}`);
    try {
      await mkdir(dirname(path), { recursive: true });
      await saveChecked(await fetchFirst(urls, signal), file, temporary, advance);
      await rename(temporary, path);
    } catch (cause) {
      // The file system's errors name their system call, and those of `fetch` do not.
      throw Object(cause).syscall ? cannotSave(folder, cause) : cannotFetch(urls[0]!, otherwise, cause);
    } finally {
      await rm(temporary, { force: true }).catch(() => {});
    }
  }
}

async function fetchFirst([url, ...others]: string[], signal?: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  const response = await fetch(url!, { signal });
  if (response.ok && response.body) return response.body;
  await response.body?.cancel();
  if (others.length > 0) return fetchFirst(others, signal);
  throw new Error(`the server answered ${response.status}`);
}

async function saveChecked(
  body: AsyncIterable<Uint8Array>,
  file: RemoteFile,
  path: string,
  advance: (bytes: number) => void,
): Promise<void> {
  const hash = createHash("sha256");
  let filled = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of body) {
      filled += chunk.length;
      if (filled > (file.bytes ?? filled)) throw new Error("the file is larger than it should be");
      hash.update(chunk);
      advance(chunk.length);
      yield chunk;
    }
  }
  await pipeline(counted, createWriteStream(path));

  const gitId = async (): Promise<string> =>
    createHash("sha1")
      .update(`blob ${filled}\0`)
      .update(await readFile(path))
      .digest("hex");
  const isIntact = file.sha256 ? hash.digest("hex") === file.sha256 : !file.gitId || (await gitId()) === file.gitId;
  if (!isIntact || filled !== (file.bytes ?? filled)) throw new Error("the file does not match its checksum");
}
