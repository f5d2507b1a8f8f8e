import { MemlabError } from "@agent-memlab/core";
import { cannotFetch, hubUrl, type RemoteFile } from "./download.ts";
import type { ModelChoice } from "./model-choice.ts";
import { EXPORT_IT, SETTINGS_FILES, TOKENIZER_FILE, tensorFilesOf, WEIGHTS_FILES } from "./model-layout.ts";

type ListedFile = RemoteFile & { commit?: string };

/** What to download from `source`, and the commit that it is of if the hub says. */
export type Listing = { source: string; files: RemoteFile[]; commit?: string };

export const USE_A_FOLDER = "give a folder that holds the model in its place";

const TIMEOUT_MS = 30_000;

/** A file's commit and checksum are in the hub's own answer, which for a large file is a redirect to its storage. */
async function head(url: string, signal: AbortSignal | undefined, hops = 3): Promise<Response> {
  const { default: ky } = await import("ky");
  const headers = { "accept-encoding": "identity" };
  const response = await ky.head(url, {
    headers,
    signal,
    redirect: "manual",
    throwHttpErrors: false,
    timeout: TIMEOUT_MS,
  });
  const next = response.headers.get("location");
  const isRenamed = next && !response.headers.has("x-repo-commit");
  return isRenamed && hops > 0 ? head(new URL(next, url).href, signal, hops - 1) : response;
}

/** `absent` holds the statuses that mean there is no such file. */
async function look(
  source: string,
  path: string,
  signal?: AbortSignal,
  absent = [404],
): Promise<ListedFile | undefined> {
  const url = `${source}/${path}`;
  const { status, headers } = await head(url, signal).catch((cause: unknown) => {
    throw cannotFetch(url, USE_A_FOLDER, cause);
  });
  if (absent.includes(status)) return undefined;
  if (status >= 400) throw cannotFetch(url, USE_A_FOLDER, `the server answered ${status}`);

  const commit = /^[\da-f]{40}$/.exec(headers.get("x-repo-commit") ?? "")?.[0];
  const direct = (name: string): string | null => (status === 200 ? headers.get(name) : null);
  // A plain file server's tag is no checksum.
  const tag = (commit && (headers.get("x-linked-etag") ?? direct("etag"))) || "";
  return {
    path,
    commit,
    bytes: Number(headers.get("x-linked-size") ?? direct("content-length")) || undefined,
    sha256: /"([\da-f]{64})"/.exec(tag)?.[1],
    gitId: /"([\da-f]{40})"/.exec(tag)?.[1],
  };
}

/** Asks only about files, since a mirror may not have the hub's API. */
export async function listModel(
  { model, revision = "main", file }: ModelChoice,
  signal?: AbortSignal,
): Promise<Listing> {
  const source = hubUrl(model, revision);
  const present = async (paths: readonly string[]): Promise<ListedFile[]> =>
    (await Promise.all(paths.map((path) => look(source, path, signal)))).flatMap((found) => found ?? []);

  // The hub does not tell a private repository from one that is not there.
  const tokenizer = await look(source, TOKENIZER_FILE, signal, [401, 403, 404]);
  if (!tokenizer) {
    const message = `"${model}" is not a folder, and the hub has no public ${source}/${TOKENIZER_FILE}. Check the name, or ${USE_A_FOLDER}.`;
    throw new MemlabError("MODEL_UNAVAILABLE", message, { field: "model" });
  }
  const wanted = file ? [file] : WEIGHTS_FILES;
  const [weights] = await present(wanted);
  if (!weights) {
    const message = `${model} has no ${wanted.join(" or ")} on the hub. ${EXPORT_IT}`;
    throw new MemlabError("MODEL_UNAVAILABLE", message, { field: "model" });
  }

  const rest = await present([...Object.values(SETTINGS_FILES), ...tensorFilesOf(weights.path)]);
  const files = [tokenizer, weights, ...rest];
  if (new Set(files.flatMap(({ commit }) => commit ?? [])).size > 1) {
    throw cannotFetch(source, USE_A_FOLDER, "it changed while it was being listed");
  }
  return { source, files, commit: tokenizer.commit };
}
