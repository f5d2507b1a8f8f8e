import { type ErrorCode, MemlabError, NOTHING_CHANGED } from "@agent-memlab/core";

const PROBLEMS = {
  STORE_BUSY: "is locked by another program that is still writing. Try again when it has finished",
  STORE_FULL: `cannot grow: the disk is full, or a quota is used up. ${NOTHING_CHANGED} Free some space and try again`,
  STORE_READ_ONLY: "is read-only, or its folder is. Allow writing to both, or work on a copy",
  STORE_FOREIGN: "is not a memlab database, and was left as it is. Choose another path",
  STORE_CORRUPT: "is damaged. Restore it from a backup, or rescue what is left with the sqlite3 shell's .recover",
  STORE_UNAVAILABLE: "cannot be opened or read. Check that it is a file on a local disk, and that you may use it",
} satisfies Partial<Record<ErrorCode, string>>;

type Problem = keyof typeof PROBLEMS;

// By prefix of https://sqlite.org/rescode.html. A quota or a size limit shows as a failed write, not as SQLITE_FULL.
const CAUSES: [RegExp, Problem][] = [
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, "STORE_BUSY"],
  [/^SQLITE_(FULL|IOERR_WRITE|IOERR_SHMSIZE)/, "STORE_FULL"],
  [/^SQLITE_(READONLY|PERM)/, "STORE_READ_ONLY"],
  [/^SQLITE_NOTADB/, "STORE_FOREIGN"],
  [/^SQLITE_(CORRUPT|ERROR malformed JSON)/, "STORE_CORRUPT"],
  [/^SQLITE_(CANTOPEN|IOERR|NOLFS)/, "STORE_UNAVAILABLE"],
];

export const fileError = (problem: Problem, file: string, cause?: unknown): MemlabError =>
  new MemlabError(problem, `${file} ${PROBLEMS[problem]}.`, { file, cause });

const isSqliteError = (error: unknown): error is Error & { code: string } =>
  error instanceof Error && error.name === "SqliteError";

/** SQLite's errors in memlab's words. Others are returned as they are. */
export function explain(error: unknown, file: string): unknown {
  // SQLite keeps no checksums, so damage inside a row first shows when its JSON is parsed.
  if (error instanceof SyntaxError) return fileError("STORE_CORRUPT", file, error);
  if (!isSqliteError(error)) return error;
  const [, problem] = CAUSES.find(([pattern]) => pattern.test(`${error.code} ${error.message}`)) ?? [];
  if (problem) return fileError(problem, file, error);
  const advice =
    "If another program has changed the file's tables, undo that. Otherwise, report this as a bug in memlab.";
  const message = `SQLite refused a statement on ${file}: ${error.message} (${error.code}). ${advice}`;
  return new MemlabError("STORE_UNAVAILABLE", message, { file, cause: error });
}
