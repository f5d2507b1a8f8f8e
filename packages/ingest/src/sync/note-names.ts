// A note's ids come from its name and its words, and not from its folder. So Shop/index.md and Garden/index.md must be
// told apart here, while a copy of a note in another folder stays the same note.
import { parse, sep } from "node:path";
import { entryKey } from "@agent-memlab/core";
import type { CheckedFile } from "../checked-file.ts";
import type { NoteName } from "../reading.ts";
import { digestOf } from "./entries.ts";
import type { FileLedgers } from "./file-ledgers.ts";
import { pathOf } from "./scan.ts";

export type Naming = NoteName & { depth: number; idFor(id: string): string };

/** The last `depth` parts of the path, without the extension. */
function sessionOf(path: string, depth: number): string {
  const { root, dir, name } = parse(path);
  return [...dir.slice(root.length).split(sep).filter(Boolean), name].slice(-depth).join("/");
}

export class NoteNames {
  /** By the digest of a session, the notes that have it. */
  private readonly bySession = new Map<string, string[]>();
  /** How many of the notes that were named one by one have each name. */
  private readonly nameCounts = new Map<string, number>();

  /** `present` are the files of this import, and `gone` those that have been deleted or moved. */
  constructor(
    private readonly ledgers: FileLedgers,
    files: readonly CheckedFile[],
    private readonly present: ReadonlySet<string>,
    private readonly gone: ReadonlySet<string>,
  ) {
    for (const { note, path } of ledgers.all()) if (note && !gone.has(path)) this.claim(note.session, path);
    for (const { kind, source } of files) {
      if (kind !== "notes" || !source.file || source.file.folder) continue;
      const name = sessionOf(source.file.path, 1);
      this.nameCounts.set(name, (this.nameCounts.get(name) ?? 0) + 1);
    }
  }

  /** A note keeps the depth that it has had. */
  nameOf({ source, notes }: CheckedFile, entries: readonly string[], earlierDepth: number | undefined): Naming {
    const [file, path] = [source.file!, pathOf(source)];
    const copies = this.copiesOf(notes.map(({ id }) => id));
    const isAnother = (other: string): boolean => other !== path && !copies.has(other) && !this.gone.has(other);
    const isTaken = (depth: number): boolean =>
      this.bySession.get(digestOf(sessionOf(file.path, depth)))?.some(isAnother) === true;

    const natural = file.folder?.depth ?? (this.nameCounts.get(sessionOf(file.path, 1))! > 1 ? 2 : 1);
    let depth = earlierDepth ?? natural;
    while (!earlierDepth && isTaken(depth) && sessionOf(file.path, depth + 1) !== sessionOf(file.path, depth)) depth++;
    const session = sessionOf(file.path, depth);
    this.claim(digestOf(session), path);

    const own = new Set(entries.map(entryKey));
    const idFor = (id: string): string => {
      if (own.has(id)) return id;
      const apart = digestOf(`${session} ${id}`);
      const isShared = this.ledgers.holding(id).some((other) => other.note && isAnother(other.path));
      return isShared || own.has(apart) ? apart : id;
    };
    // A folder that only tells two sessions apart may be a temporary one, and is no part of the title.
    const place = sessionOf(file.path, !file.folder && this.ledgers.get(path)?.folders.length ? depth : natural);
    return { session, place, depth, idFor };
  }

  /** The notes outside this import that gave most of these ids too. */
  private copiesOf(ids: readonly string[]): Set<string> {
    const counts = new Map<string, number>();
    for (const { path } of ids.flatMap((id) => this.ledgers.holding(id))) {
      if (!this.present.has(path)) counts.set(path, (counts.get(path) ?? 0) + 1);
    }
    return new Set([...counts].filter(([, count]) => count > ids.length / 2).map(([path]) => path));
  }

  private claim(session: string, path: string): void {
    this.bySession.set(session, [...(this.bySession.get(session) ?? []), path]);
  }
}
