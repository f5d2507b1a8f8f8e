import { MemlabError } from "@agent-memlab/core";

/** As much of a `pg` client as we use. Spelled out, so that our types do not need those of `pg`. */
export type Client = {
  query(sql: string, values?: unknown[]): Promise<unknown>;
  release(destroy?: boolean): void;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
};

export type Pool = Pick<Client, "on" | "off"> & { connect(): Promise<Client>; end(): Promise<void> };

const CONNECT_TIMEOUT_MS = 10_000;
const QUEUE_TIMEOUT_MS = 60_000;

function parse(url: string): URL {
  // `pg` allows a URL with no host, for sockets, and the standard parser does not.
  const standard = url.replace("@/", "@localhost/");
  const parsed = /^postgres(ql)?:\/\//i.test(url) && URL.canParse(standard) ? new URL(standard) : undefined;
  // An unescaped / ? or # ends the password early, and the rest of it would be quoted in errors as a name.
  if (parsed && !`${parsed.pathname || parsed.search}${parsed.hash}`.includes("@")) return parsed;
  const message =
    "options.url must look like postgres://user:password@host:5432/database. " +
    "Write special characters in the password as encodeURIComponent does.";
  throw new MemlabError("INVALID_INPUT", message, { field: "options.url" });
}

/** The passwords in a URL, as written and as meant. */
export function secretsIn(url: string): string[] {
  const { password, searchParams } = parse(url);
  const decoded = new URLSearchParams(`p=${password.replace(/[+&]/g, encodeURIComponent)}`).get("p")!;
  return [password, decoded, ...searchParams.getAll("password")].filter((secret) => secret !== "");
}

export async function createPool(url: string): Promise<Pool> {
  const { default: pg } = await import("pg").catch((cause) => {
    throw new MemlabError("DEPENDENCY_MISSING", "The Postgres store needs the pg package. Run `npm install pg`.", {
      cause,
    });
  });
  // The pool has one timeout for connecting and for queueing, and a burst of calls needs far longer than a connection.
  class Client extends pg.Client {
    constructor(config?: object) {
      super({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    }
  }
  return new pg.Pool({
    Client,
    connectionString: url,
    connectionTimeoutMillis: QUEUE_TIMEOUT_MS,
    // Otherwise a query on a connection that the network dropped in silence would wait for hours.
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
    allowExitOnIdle: true,
  });
}
