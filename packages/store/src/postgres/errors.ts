import { type ErrorCode, MemlabError, messageOf, NOTHING_CHANGED } from "@agent-memlab/core";

const ALL_IN_USE = `Every connection is in use. ${NOTHING_CHANGED} Make fewer calls at once, or allow more connections.`;

// Each is tried on the SQLSTATE and then the message: https://www.postgresql.org/docs/current/errcodes-appendix.html
// PgBouncer gives all its errors the state 08P01, and the driver's pool gives none.
const CAUSES: [pattern: RegExp, code: ErrorCode, advice: string][] = [
  [/^53100/, "STORE_FULL", `${NOTHING_CHANGED} Free some space on the server and try again.`],
  [/^25006/, "STORE_READ_ONLY", "Connect to the primary server, as a role that may write."],
  [/^42501/, "STORE_READ_ONLY", "Grant the role that right, or open the store once as a role that has it."],
  [/^(40|55P03|57014)/, "STORE_BUSY", `${NOTHING_CHANGED} Try again.`],
  [/^(53300|08P01 (query_wait_timeout|no more connections)| timeout exceeded when trying)/, "STORE_BUSY", ALL_IN_USE],
  [/^08P01 unsupported startup/, "STORE_UNAVAILABLE", "Take it out of the URL. To name a schema, use `schema`."],
  [/^42P07/, "STORE_FOREIGN", "That table is not memlab's. Choose another database, or another schema."],
  [/^(XX00[12]|42P01|42703)/, "STORE_CORRUPT", "memlab's tables are damaged or altered. Restore them from a backup."],
  [/^(0A000|58P01|42704)/, "DEPENDENCY_MISSING", "Install pgvector on the server, and open the store again."],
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
  const [, code = "STORE_UNAVAILABLE", advice = UNREACHABLE] =
    CAUSES.find(([pattern]) => pattern.test(`${state} ${messageOf(error)}`)) ?? [];
  const cause = Object.assign(new Error(said), { code: state });
  return new MemlabError(code, `Postgres failed: ${said}. ${advice}`, { cause });
}
