import { MemlabError, messageOf } from "@agent-memlab/core";
import type { HTTPError } from "ky";

export type ApiOptions = {
  /** The API's base, such as `http://localhost:11434/v1`, or the whole address of the route. */
  url: string;
  /** Sent as a bearer token. A local server may need none. */
  key?: string;
  route: "/embeddings" | "/chat/completions";
  retries: number;
  /** What the user calls the URL and the key, for errors. */
  names: { url: string; key: string };
};

/** Posts `json`, and gives `read` the answer as JSON, if it is that, and as text. The signal is the only timeout. */
export type Post = <T>(json: object, signal: AbortSignal, read: (answer: unknown, text: string) => T) => Promise<T>;

const PASSING_FAULTS = [408, 429, ...Array.from({ length: 100 }, (_, n) => 500 + n)];
const RETRY = {
  methods: ["post"],
  statusCodes: PASSING_FAULTS,
  afterStatusCodes: PASSING_FAULTS,
  maxRetryAfter: 60_000,
};
const LONGEST_MESSAGE = 400;

function addressOf({ url, route, names }: ApiOptions): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  // The URL stays out of this message, because it may hold a password.
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password) {
    const message = `${names.url} must be an http:// or https:// URL with no password, such as http://localhost:11434/v1.`;
    throw new MemlabError("INVALID_INPUT", message, { field: names.url });
  }
  address.pathname = address.pathname.replace(new RegExp(`(${route})?/*$`), route);
  return address;
}

function keyOf({ key = "", names }: ApiOptions): string {
  if (!/[^!-~]/.test(key.trim())) return key.trim();
  const message = `${names.key} holds a space or a character that no key has. Set it again.`;
  throw new MemlabError("INVALID_INPUT", message, { field: names.key });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function refusalOf({ response }: HTTPError): Promise<string> {
  const text = await response.text().catch(() => "");
  return `HTTP ${response.status} ${Object(parsed(text)).error?.message ?? text}`;
}

/** All that fetch says is "fetch failed". The cause has the reason. */
function reasonOf(error: unknown): string {
  const { cause } = Object(error);
  return cause?.message || cause?.code || messageOf(error);
}

/** One route of an OpenAI-compatible API. Its errors have the HTTP `status`, and never the key. */
export function openaiRoute(options: ApiOptions): Post {
  const [address, key] = [addressOf(options), keyOf(options)];
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  const retry = { ...RETRY, limit: options.retries };

  return async (json, signal, read) => {
    const { default: ky, HTTPError } = await import("ky");
    try {
      const text = await ky.post(address, { json, headers, signal, timeout: false, retry }).text();
      return read(parsed(text), text);
    } catch (error) {
      signal.throwIfAborted();
      const problem = error instanceof HTTPError ? await refusalOf(error) : reasonOf(error);
      const status = error instanceof HTTPError ? error.response.status : undefined;
      // Providers quote a wrong key back, and ky's error holds the request's headers, so that is not given as the cause.
      const safe = (key ? problem.replaceAll(key, "[key]") : problem).replace(/\s+/g, " ").trim();
      throw Object.assign(new Error(`${address.host}: ${safe.slice(0, LONGEST_MESSAGE)}`), { status });
    }
  };
}
