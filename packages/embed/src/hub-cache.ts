import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Progress } from "@agent-memlab/core";
import { cacheFolder, cannotSave, download } from "./download.ts";
import { listModel, USE_A_FOLDER } from "./hub-listing.ts";
import type { ModelChoice } from "./model-choice.ts";

export type Copy = { folder: string; commit?: string };

const COMMIT_FILE = "commit.txt";

const folderFor = ({ model, revision = "main", file }: ModelChoice): string =>
  join(cacheFolder(), "models", model, encodeURIComponent(file ? `${revision} ${file}` : revision));

function copyIn(folder: string): Copy | undefined {
  const marker = join(folder, COMMIT_FILE);
  return existsSync(marker) ? { folder, commit: readFileSync(marker, "utf8") || undefined } : undefined;
}

/** A branch is fetched once, so the copy stays at that commit whatever happens upstream. */
export function cachedCopy(choice: ModelChoice): Copy | undefined {
  const own = folderFor(choice);
  if (!existsSync(dirname(own))) return undefined;
  // A commit may be here under the name of the branch that it was fetched by.
  const revisions = readdirSync(dirname(own)).filter((name) => !name.endsWith(".part"));
  const others = revisions.map((name) =>
    copyIn(folderFor({ ...choice, revision: decodeURIComponent(name).split(" ")[0] })),
  );
  return copyIn(own) ?? others.find((copy) => copy?.commit !== undefined && copy.commit === choice.revision);
}

/** The cache's copy of a hub model. The folder appears only when it is whole. */
export async function fetchCopy(
  choice: ModelChoice,
  { onDownload, signal }: { onDownload?: Progress; signal?: AbortSignal },
): Promise<Copy> {
  const cached = cachedCopy(choice);
  if (cached) return cached;

  const { source, files, commit } = await listModel(choice, signal);
  const folder = folderFor(choice);
  const temporary = `${folder}.${randomUUID()}.part`;
  try {
    await download(files, {
      sources: [source],
      folder: temporary,
      otherwise: USE_A_FOLDER,
      onProgress: onDownload,
      signal,
    });
    await writeFile(join(temporary, COMMIT_FILE), commit ?? "");
    await rename(temporary, folder).catch((cause: unknown) => {
      // Another process may have got there first.
      if (!copyIn(folder)) throw cannotSave(folder, cause);
    });
  } finally {
    await rm(temporary, { recursive: true, force: true }).catch(() => {});
  }
  return copyIn(folder)!;
}
