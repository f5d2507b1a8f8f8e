import { createHash } from "node:crypto";
import { open, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ModelFile } from "./model-files.ts";

/** In pieces, so that the event loop is never held for long and no memory is taken for the whole. */
async function sha256Of(path: string): Promise<string> {
  const hash = createHash("sha256");
  const piece = Buffer.allocUnsafe(2 ** 20);
  const file = await open(path);
  try {
    for (;;) {
      const { bytesRead } = await file.read(piece, 0, piece.length);
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(piece.subarray(0, bytesRead));
    }
  } finally {
    await file.close();
  }
}

/** The files that `folder` lacks, or holds in another version or damaged. */
export async function lackingIn(folder: string, files: readonly ModelFile[]): Promise<ModelFile[]> {
  const sums = await Promise.all(files.map(({ path }) => sha256Of(join(folder, path)).catch(() => undefined)));
  return files.filter(({ sha256 }, n) => sums[n] !== sha256);
}

/** Any write to the file, or another file in its place, changes this. */
async function stampOf(folder: string, { path, sha256 }: ModelFile): Promise<string> {
  const { size, ino, mtimeMs, ctimeMs } = await stat(join(folder, path));
  return `${sha256} ${size} ${ino} ${mtimeMs} ${ctimeMs}\n`;
}

/** The same for a folder of memlab's own. It notes there that the files were intact, and reads them again if they change. */
export async function lackingInCache(folder: string, files: readonly ModelFile[]): Promise<ModelFile[]> {
  const note = join(folder, "checked.txt");
  const [noted, ...stamps] = await Promise.all(
    [readFile(note, "utf8"), ...files.map((file) => stampOf(folder, file))].map((read) => read.catch(() => undefined)),
  );
  if (!stamps.includes(undefined) && noted === stamps.join("")) return [];
  const lacking = await lackingIn(folder, files);
  // A cache that cannot be written to is checked each time.
  if (lacking.length === 0) await writeFile(note, stamps.join("")).catch(() => {});
  return lacking;
}
