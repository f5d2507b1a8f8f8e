import { type ErrorCode, MemlabError, messageOf } from "@agent-memlab/core";

// By prefix of the SQLSTATE: https://www.postgresql.org/docs/current/errcodes-appendix.html
const CAUSES: [state: RegExp, code: ErrorCode, advice: string][] = [
  [/^53100/, "STORE_FULL", "Nothing was changed. Free some space on the server and try again."],
  [/^25006/, "STORE_READ_ONLY", "Connect to the primary server, as a role that may write."],
  [/^42501/, "STORE_READ_ONLY", "Grant the role that right, or open the store once as a role that has it."],
  [/^(40|55P03|57014|53300)/, "STORE_BUSY", "Nothing was changed. Try again."],
  [/^42P07/, "STORE_FOREIGN", "That table is not memlab's. Choose another database, or another schema by search_path."],
  [/^(XX00[12]|42P01|42703)/, "STORE_CORRUPT", "memlab's tables are damaged or altered. Restore them from a backup."],
  [/^(0A000|58P01|42704)/, "DEPENDENCY_MISSING", "Install pgvector on the server, in a schema on the search_path."],
  [/^28/, "STORE_UNAVAILABLE", "Check the user and the password."],
  [/^3[DF]000/, "STORE_UNAVAILABLE", "Create it, or correct its name."],
];

const UNREACHABLE =
  "Check that the server is up, then try again: the next call makes a new connection. " +
  "A write that was cut off is stored whole or not at all, and is safe to repeat.";

/** The driver's error in memlab's words. The original is not kept, because it can lead to the client and its password. */
export function explain(error: unknown, secrets: readonly string[]): MemlabError {
  const state = error instanceof Error && "code" in error ? String(error.code) : "";
  // A refusal from a host with several addresses has a code and no message.
  const said = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), messageOf(error) || state);
  const [, code = "STORE_UNAVAILABLE", advice = UNREACHABLE] = CAUSES.find(([states]) => states.test(state)) ?? [];
  const cause = Object.assign(new Error(said), { code: state });
  return new MemlabError(code, `Postgres failed: ${said}. ${advice}`, { cause });
}
