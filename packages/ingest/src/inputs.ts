import { createReadStream, rmSync } from "node:fs";
import { lstat, mkdtemp, realpath, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { MemlabError } from "@agent-memlab/core";
import { type Folder, readFolder } from "./folder.ts";
import { fileSource, type InputSource, STANDARD_INPUT, unreadableFile } from "./source.ts";
import { openExport } from "./zip.ts";

const ZIP_SIGNATURES = ["PK\x03\x04", "PK\x05\x06"];

/** A drive that is not mounted looks like this, and a sync must not take its notes for deleted. */
function nonEmpty(folder: Folder): Folder {
  if (folder.sources.length > 0) return folder;
  const message = `${folder.name}: This folder has no notes, transcripts, JSON or CSV in it. Nothing was changed.`;
  throw (
    folder.unseen.find(({ error }) => error)?.error ??
    new MemlabError("FILE_UNREADABLE", message, { file: folder.name })
  );
}

/** The sources behind the paths that a user names, and whatever must be closed or removed after them. */
export class Inputs {
  private readonly cleanUps: (() => void)[] = [];

  /** With `temporary`, no source says where it can be found again. */
  constructor(private readonly options: { temporary?: boolean; encoding?: string }) {}

  /** `-` is standard input. A file that is named twice, or is in two of the folders, comes once. */
  async open(paths: readonly string[]): Promise<{ sources: InputSource[]; folders: Folder[] }> {
    const { temporary, encoding } = this.options;
    const [sources, folders]: [Map<unknown, InputSource>, Folder[]] = [new Map(), []];
    for (const path of new Set(paths)) {
      const opened = await this.openOne(path).catch((cause) => {
        throw cause instanceof MemlabError ? cause : unreadableFile(path === "-" ? STANDARD_INPUT : path, cause);
      });
      if (!Array.isArray(opened)) folders.push(opened);
      for (const { file, ...source } of Array.isArray(opened) ? opened : opened.sources) {
        const identity = file?.path ?? source;
        if (!sources.has(identity))
          sources.set(identity, {
            ...source,
            ...(source.name !== path && path !== "-" && { from: path }),
            encoding,
            file: temporary ? undefined : file,
          });
      }
    }
    return { sources: [...sources.values()], folders };
  }

  /** Synchronous, so that it can run as the process exits. */
  close(): void {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) cleanUp();
  }

  private async openOne(path: string): Promise<InputSource[] | Folder> {
    const stats = path === "-" ? undefined : await stat(path);
    if (stats?.isDirectory()) return nonEmpty(readFolder(path));
    // The folder's real path, so that a file has the same one whether it is named or comes with its folder.
    const file = stats?.isFile()
      ? join(await realpath(dirname(path)), basename(path))
      : await this.keep(stats ? createReadStream(path) : process.stdin);
    const name = stats ? path : STANDARD_INPUT;
    const whole: InputSource = stats?.isFile()
      ? fileSource(name, file, stats, { isLinked: (await lstat(path)).isSymbolicLink() })
      : { name, bytes: () => createReadStream(file) };

    const [start] = await createReadStream(file, { end: 3 }).toArray();
    if (!ZIP_SIGNATURES.includes(start?.toString("latin1"))) return [whole];
    const { sources, others } = await openExport(file, name, (close) => this.cleanUps.push(close));
    return sources.map((part, index) => ({
      ...part,
      file: whole.file && { path: join(file, part.name.slice(name.length)), stamp: whole.file.stamp },
      othersInZip: index === sources.length - 1 ? others : 0,
    }));
  }

  /** A pipe can be read only once, and an import reads twice. */
  private async keep(pipe: NodeJS.ReadableStream): Promise<string> {
    const folder = await mkdtemp(join(tmpdir(), "memlab-import-"));
    this.cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
    const file = join(folder, "input");
    await writeFile(file, pipe);
    return file;
  }
}
