import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { MemlabError } from "@agent-memlab/core";
import { fileSource, type Source, unreadableFile } from "./source.ts";

const READABLE = /\.(?:md|markdown|txt|text|json|jsonl|ndjson|csv|tsv)$/i;
/** Hidden files, such as `.obsidian` and `.trash`, and what editors, archivers and package managers leave about. */
const NOT_THE_PERSONS = /^(?:\.|~\$|(?:node_modules|__MACOSX|tool-results)$)/;
const TRANSCRIPT = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.jsonl$/;
const PROJECT_OF_CLAUDE_CODE = /[\\/]\.claude[\\/]projects[\\/][^\\/]+$/;

export type Folder = {
  /** As it was typed, and as the system knows it. */
  name: string;
  path: string;
  sources: Source[];
  /** How many files are of other types. */
  others: number;
  /** The files and folders in it that could not be looked at, such as a link to a drive that is not there. */
  faults: { path: string; error: MemlabError }[];
};

/** Synchronous, because thousands of files are then listed several times faster. */
export function readFolder(name: string): Folder {
  const folder: Folder = { name, path: realpathSync.native(name), sources: [], others: 0, faults: [] };
  // A link may lead back up.
  const visited = new Set<string>();

  function visit(parts: string[]): void {
    const here = realpathSync.native(join(folder.path, ...parts));
    if (visited.has(here)) return;
    visited.add(here);
    const names = readdirSync(here).filter((entry) => !NOT_THE_PERSONS.test(entry));
    // Beside its transcripts, Claude Code has folders of tool output and delegated work.
    const holdsChats = PROJECT_OF_CLAUDE_CODE.test(here) || names.some((entry) => TRANSCRIPT.test(entry));
    for (const entry of names.sort()) {
      const [shown, path] = [join(name, ...parts, entry), join(folder.path, ...parts, entry)];
      try {
        const stats = statSync(path);
        if (stats.isDirectory()) {
          if (!holdsChats) visit([...parts, entry]);
        } else if (stats.isFile() && READABLE.test(entry)) {
          folder.sources.push(fileSource(shown, path, stats, { path: folder.path, depth: parts.length + 1 }));
        } else folder.others++;
      } catch (cause) {
        folder.faults.push({ path, error: unreadableFile(shown, cause) });
      }
    }
  }
  visit([]);
  return folder;
}
