import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { MemlabError } from "@agent-memlab/core";
import { fileSource, type InputSource, inodeOf, unreadableFile } from "./source.ts";

const READABLE = /\.(?:md|markdown|txt|text|json|jsonl|ndjson|csv|tsv)$/i;
/** Hidden files, such as `.obsidian` and `.trash`, and what editors, archivers and package managers leave about. */
const NOT_THE_PERSONS = /^(?:\.|~\$|(?:node_modules|__MACOSX|tool-results)$)/;
const UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
const TRANSCRIPT = new RegExp(`^${UUID}\\.jsonl$`);
const PROJECT_OF_CLAUDE_CODE = /[\\/]\.claude[\\/]projects[\\/][^\\/]+$/;
/** What Claude Code keeps beside a project's transcripts. As notes, they would reach every project. */
const WORKING_FILES = new RegExp(`^(?:${UUID}|subagents|memory|sessions-index\\.json)$`);

export type Folder = {
  /** As it was typed, and as the system knows it. */
  name: string;
  path: string;
  inode?: string;
  sources: InputSource[];
  /** How many files are of other types. */
  others: number;
  /** The files and folders in it that were not looked at. `error` is why not, as for a link to a drive that is not there. */
  unseen: { path: string; error?: MemlabError }[];
};

/** Synchronous, because thousands of files are then listed several times faster. */
export function readFolder(name: string): Folder {
  const path = realpathSync.native(name);
  const folder: Folder = { name, path, inode: inodeOf(statSync(path)), sources: [], others: 0, unseen: [] };
  // A link may lead back up, or to a folder that has a name of its own here. So links come last.
  const [visited, links]: [Set<string>, string[][]] = [new Set(), []];

  function list(parts: string[], isLinked: boolean): void {
    const here = realpathSync.native(join(path, ...parts));
    if (visited.has(here)) return;
    visited.add(here);
    const entries = readdirSync(here, { withFileTypes: true }).filter((entry) => !NOT_THE_PERSONS.test(entry.name));
    const holdsChats = PROJECT_OF_CLAUDE_CODE.test(here) || entries.some((entry) => TRANSCRIPT.test(entry.name));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (holdsChats && WORKING_FILES.test(entry.name)) folder.unseen.push({ path: join(path, ...parts, entry.name) });
      else if (entry.isSymbolicLink()) links.push([...parts, entry.name]);
      else visit([...parts, entry.name], isLinked);
    }
  }

  function visit(parts: string[], isLinked: boolean): void {
    const [shown, whole] = [join(name, ...parts), join(path, ...parts)];
    try {
      const stats = statSync(whole);
      if (stats.isDirectory()) list(parts, isLinked);
      else if (stats.isFile() && READABLE.test(whole)) {
        folder.sources.push(fileSource(shown, whole, stats, { folder: { path, depth: parts.length }, isLinked }));
      } else folder.others++;
    } catch (cause) {
      folder.unseen.push({ path: whole, error: unreadableFile(shown, cause) });
    }
  }

  list([], false);
  for (const parts of links) visit(parts, true);
  return folder;
}
