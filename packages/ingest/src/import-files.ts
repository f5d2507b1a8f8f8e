import { MemlabError, nameSchema, type Progress, retryingConflicts, type Store, validate } from "@agent-memlab/core";
import { type Assignment, assignUsers, type KeepUsers } from "./assign-users.ts";
import { type CheckedFile, type CheckOptions, checkFile } from "./checked-file.ts";
import type { Folder } from "./folder.ts";
import { Inputs } from "./inputs.ts";
import { namesOf } from "./reading.ts";
import type { FolderReport, ImportReport } from "./report.ts";
import { checkEncoding, type InputSource } from "./source.ts";
import { Summary } from "./summary.ts";
import { type Change, dryRunOn } from "./sync/dry-run.ts";
import type { FileLedgers } from "./sync/file-ledgers.ts";
import { type DiskScan, isUnchanged, ledgersToSync, pathOf, scanOf } from "./sync/scan.ts";
import { writeFiles } from "./write-files.ts";

export type ImportFilesOptions = CheckOptions & {
  /** Gets the memories whose file names no user. */
  user: string;
  keepUsers: KeepUsers;
  sync?: boolean;
  dryRun?: boolean;
  /** The files are copies that will be deleted, so no ledger is kept of them. */
  temporary?: boolean;
  /** Of files with no byte-order mark. UTF-8 by default. */
  encoding?: string;
  /** Is awaited between the two passes. */
  onChecked?: () => unknown;
  onProgress?: Progress;
};

/** Gives the warnings. A sync removes memories, so it writes to the user who was named and to no other. */
function checkForSync(file: CheckedFile, { user, keepUsers }: ImportFilesOptions): string[] {
  const { owners, hasExported } = file.summary;
  // A backup would bring back what has been edited since, and take it all away when it is deleted.
  if (hasExported && file.source.file?.folder) {
    throw new MemlabError("INVALID_INPUT", `${file.name}: This is an export of memlab's.`, { file: file.name });
  }
  const isSeveral = owners.length > 1;
  if (isSeveral || (keepUsers === "always" && owners.some((owner) => owner !== user))) {
    const advice = isSeveral ? "Import it without --sync" : "Say whose they are to be with --user";
    const message = `${file.name}: It holds the memories of ${namesOf(owners)}, and a sync is for one user. ${advice}.`;
    throw new MemlabError("INVALID_INPUT", message, { file: file.name });
  }
  return assignUsers(owners, [file], { user, keepUsers: "never" }).warnings;
}

const passedOver = ({ message }: MemlabError): string => `${message} It was passed over.`;

type FirstPass = Assignment & { files: CheckedFile[]; summary: Summary; unread: InputSource[] };

/** A fault in a file that was named ends the import. One in a folder's file is a warning. */
async function checkAll(sources: readonly InputSource[], options: ImportFilesOptions): Promise<FirstPass> {
  const [files, unread, warnings]: [CheckedFile[], InputSource[], string[]] = [[], [], []];
  const summary = new Summary();
  for (const source of sources) {
    try {
      const file = await checkFile(source, options);
      if (options.sync) warnings.push(...checkForSync(file, options));
      summary.include(file.summary);
      files.push(file);
    } catch (error) {
      if (!source.file?.folder || !(error instanceof MemlabError)) throw error;
      warnings.push(passedOver(error));
      unread.push(source);
    }
  }
  const assignment = options.sync
    ? { userOf: () => options.user, warnings: [] }
    : assignUsers(summary.owners, files, options);
  return { ...assignment, files, summary, unread, warnings: [...warnings, ...assignment.warnings] };
}

/** The sources that a sync must read, each with its place to go on from, and how many memories each other one has. */
function whatChanged(sources: readonly InputSource[], ledgers: FileLedgers, scan: DiskScan): [InputSource[], number[]] {
  const [changed, sizes]: [InputSource[], number[]] = [[], []];
  for (const source of sources) {
    const ledger = ledgers.get(pathOf(source));
    if (ledger && isUnchanged(source, ledger, scan)) sizes.push(ledger.entries.length);
    else changed.push({ ...source, resume: ledger?.disk?.resume });
  }
  return [changed, sizes];
}

/** The named paths that gave nothing to store. A zip or a folder has given something if any file in it has, now or before. */
function pathsWithNothing(
  sources: readonly InputSource[],
  { files, unread }: Pick<FirstPass, "files" | "unread">,
): string[] {
  const empty = new Set(
    [...unread, ...files.flatMap((file) => (file.givesNothing ? file.source : []))].map(({ name }) => name),
  );
  const withSomething = new Set(sources.filter(({ name }) => !empty.has(name)).map(({ from, name }) => from ?? name));
  return [...new Set(sources.map(({ from, name }) => from ?? name))].filter((path) => !withSomething.has(path));
}

const folderReport = ({ name, path, sources, others }: Folder, unread: readonly InputSource[]): FolderReport => ({
  folder: name,
  files: sources.length,
  unread: unread.filter(({ file }) => file?.folder?.path === path).length,
  others,
});

/**
 * Reads every file to its end, and only then writes. So bad input stores nothing, and unless this is a sync, which
 * first asks what has changed, it does not even call the store. Both passes stream.
 */
export async function importFiles(
  store: Store,
  paths: readonly string[],
  options: ImportFilesOptions,
): Promise<ImportReport> {
  const { user, sync, dryRun, signal, onChecked, onProgress } = options;
  validate(nameSchema, user, "user");
  if (options.encoding !== undefined) checkEncoding(options.encoding);

  const inputs = new Inputs(options);
  const close = (): void => inputs.close();
  process.once("exit", close);
  try {
    const { sources, folders } = await inputs.open(paths);
    const scan = scanOf(sources, folders, options);
    const ledgers = sync ? await ledgersToSync(store, user, sources, scan) : undefined;
    const [changed, sizes] = ledgers ? whatChanged(sources, ledgers, scan) : [sources, []];
    const { unread, ...firstPass } = await checkAll(changed, options);
    await onChecked?.();

    const checked = { ...firstPass, user, scan, signal, unchangedMemories: sizes.reduce((a, b) => a + b, 0) };
    const changes: Change[] = [];
    // Another writer has come between if there is a second attempt, so the ledgers are good for the first alone.
    const unused = folders.length > 0 && ledgers ? [ledgers] : [];
    const report = await retryingConflicts(() =>
      writeFiles(dryRun ? dryRunOn(store, changes) : store, { ...checked, ledgers: unused.pop() }, onProgress),
    );
    for (const { error } of folders.flatMap(({ unseen }) => unseen)) if (error) report.warnings.push(passedOver(error));
    const withNothing = pathsWithNothing(sources, { files: firstPass.files, unread });
    return {
      ...report,
      ...(withNothing.length > 0 && { withNothing }),
      ...(folders.length > 0 && { folders: folders.map((folder) => folderReport(folder, unread)) }),
      ...(sync && { unchangedFiles: sizes.length }),
      ...(dryRun && { changes }),
    };
  } finally {
    process.off("exit", close);
    close();
  }
}
