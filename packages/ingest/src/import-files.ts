import { crc32 } from "node:zlib";
import {
  type Feature,
  importLedgers,
  nameSchema,
  type Progress,
  requireFeature,
  type Store,
  validate,
  type Written,
} from "@agent-memlab/core";
import { type Assignment, assignUsers, type KeepUsers } from "./assign-users.ts";
import { Batches } from "./batches.ts";
import { type CheckedFile, type CheckOptions, checkFile, type Entry } from "./checked-file.ts";
import { Inputs } from "./inputs.ts";
import { namesOf } from "./reading.ts";
import { checkEncoding } from "./source.ts";

export type ImportOptions = CheckOptions & {
  /** Gets the memories whose file names no user. */
  user: string;
  keepUsers: KeepUsers;
  /** Of files with no byte-order mark. UTF-8 by default. */
  encoding?: string;
  signal?: AbortSignal;
};

export type FileReport = {
  file: string;
  format: string;
  memories: number;
  skipped: { what: string; count: number }[];
};

export type ImportReport = { files: FileReport[]; users: (Written & { user: string })[]; warnings: string[] };

/** Writes the checked files. It stores text only: vectors can follow at any time. */
export type WriteImport = (store: Store, onProgress?: Progress) => Promise<ImportReport>;

const checksumOf = (draft: Entry["draft"]): number => crc32(JSON.stringify(draft));

/** What the first pass learns about all of the files together. */
class Census {
  total = 0;
  /** What a store must support, each with the field that needs it. */
  readonly needs = new Map<Feature, string>();
  /** By owner and id, a checksum of the last version given. Writing earlier ones too would churn on every import. */
  private readonly lastVersions = new Map<string | undefined, Map<string, number>>();

  see({ draft, owner }: Entry): void {
    this.total++;
    if (draft.expiresAt) this.needs.set("expiry", "expiresAt");
    if (draft.sources) this.needs.set("facts", "sources");
    if (!this.lastVersions.has(owner)) this.lastVersions.set(owner, new Map());
    this.lastVersions.get(owner)!.set(draft.id, checksumOf(draft));
  }

  isOverwritten({ draft, owner }: Entry): boolean {
    const last = this.lastVersions.get(owner)?.get(draft.id);
    return last !== undefined && last !== checksumOf(draft);
  }

  get owners(): string[] {
    return [...this.lastVersions.keys()].filter((owner) => owner !== undefined);
  }
}

async function write(
  files: CheckedFile[],
  census: Census,
  { userOf, warnings }: Assignment,
  signal: AbortSignal | undefined,
  ...[store, onProgress]: Parameters<WriteImport>
): Promise<ImportReport> {
  for (const [feature, field] of census.needs) requireFeature(store, feature, field);
  const batches = new Batches(store);
  const reports: FileReport[] = [];
  let done = 0;
  for (const { name, format, reading, entries } of files) {
    let memories = 0;
    for await (const entry of entries()) {
      signal?.throwIfAborted();
      if (census.isOverwritten(entry)) {
        reading.skip("memory whose id comes again later with other content");
        reading.warn("Some memories share an id, and only the last of each was stored. To keep all, remove the ids.");
      } else {
        await batches.put(userOf(entry), entry);
        memories++;
      }
      if (++done < census.total) onProgress?.(done, census.total);
    }
    if (memories + reading.ledgers.length === 0) reading.warn("It holds nothing to store.");
    const skipped = [...reading.skipped].map(([what, count]) => ({ what, count }));
    reports.push({ file: name, format, memories, skipped });
    warnings.push(...[...reading.warnings].map((warning) => `${name}: ${warning}`));
  }
  await batches.finish();
  const lines = files.flatMap(({ reading }) => reading.ledgers);
  for (const user of new Set(lines.map(userOf))) {
    const ledgers = lines.flatMap((line) => (userOf(line) === user ? line.ledgers : []));
    await importLedgers(store, user, ledgers);
  }
  onProgress?.(census.total, census.total);
  for (const [user, { unsourced }] of batches.written) {
    if (!unsourced) continue;
    warnings.push(
      `Left out ${unsourced} of the facts of ${namesOf([user])}: a source is missing, has expired or no longer holds the quote.`,
    );
  }
  return { files: reports, users: [...batches.written].map(([user, written]) => ({ user, ...written })), warnings };
}

/**
 * Reads every file to its end, and only then calls `use` with the means to write them. So bad input stores nothing,
 * and does not even create a database. Both passes stream.
 */
export async function withCheckedFiles<T>(
  paths: readonly string[],
  options: ImportOptions,
  use: (write: WriteImport) => Promise<T>,
): Promise<T> {
  validate(nameSchema, options.user, "user");
  if (options.encoding !== undefined) checkEncoding(options.encoding);

  const inputs = new Inputs();
  const close = (): void => inputs.close();
  process.once("exit", close);
  try {
    const census = new Census();
    const see = (entry: Entry): void => {
      options.signal?.throwIfAborted();
      census.see(entry);
    };
    const files: CheckedFile[] = [];
    for (const path of new Set(paths)) {
      const { sources, others } = await inputs.open(path);
      for (const source of sources) {
        files.push(await checkFile({ ...source, encoding: options.encoding }, options, see));
      }
      files.at(-1)!.reading.skip("other file in the zip", others);
    }
    const assignment = assignUsers(census.owners, files, options);
    return await use((store, onProgress) => write(files, census, assignment, options.signal, store, onProgress));
  } finally {
    process.off("exit", close);
    close();
  }
}
