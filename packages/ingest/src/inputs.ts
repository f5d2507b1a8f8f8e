import { createReadStream, rmSync } from "node:fs";
import { mkdtemp, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MemlabError } from "@agent-memlab/core";
import { type Source, STANDARD_INPUT, unreadableFile } from "./source.ts";
import { openExport } from "./zip.ts";

const ZIP_SIGNATURES = ["PK\x03\x04", "PK\x05\x06"];

/** The sources behind the paths that a user names, and whatever must be closed or removed after them. */
export class Inputs {
  private readonly cleanUps: (() => void)[] = [];

  /** `-` is standard input. `others` counts the files of a zip that hold no conversations. */
  async open(path: string): Promise<{ sources: Source[]; others: number }> {
    const name = path === "-" ? STANDARD_INPUT : path;
    try {
      const file = path === "-" ? await this.keep(process.stdin) : await this.rereadable(path);
      const [start] = await createReadStream(file, { end: 3 }).toArray();
      if (ZIP_SIGNATURES.includes(start?.toString("latin1"))) {
        return await openExport(file, name, (close) => this.cleanUps.push(close));
      }
      return { sources: [{ name, bytes: () => createReadStream(file) }], others: 0 };
    } catch (cause) {
      throw cause instanceof MemlabError ? cause : unreadableFile(name, cause);
    }
  }

  /** Synchronous, so that it can run as the process exits. */
  close(): void {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) cleanUp();
  }

  private async rereadable(path: string): Promise<string> {
    const kind = await stat(path);
    if (kind.isDirectory()) {
      const examples = `${join(path, "conversations*.json")} or ${join(path, "*.md")}`;
      const message = `${path}: This is a folder. Name the files in it, such as ${examples}.`;
      throw new MemlabError("FILE_UNREADABLE", message, { file: path });
    }
    return kind.isFile() ? path : this.keep(createReadStream(path));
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
