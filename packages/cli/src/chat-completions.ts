import { MemlabError, messageOf } from "@agent-memlab/core";
import type { Extract } from "@agent-memlab/extract";
import ky, { HTTPError } from "ky";
import * as z from "zod";

export type Endpoint = {
  /** The API's base, such as `http://localhost:11434/v1`, or the whole address of its `/chat/completions`. */
  url: string;
  model: string;
  /** Sent as a bearer token. A local server may need none. */
  key?: string;
};

const PASSING_FAULTS = [408, 429, ...Array.from({ length: 100 }, (_, n) => 500 + n)];
const RETRY = {
  limit: 4,
  methods: ["post"],
  statusCodes: PASSING_FAULTS,
  afterStatusCodes: PASSING_FAULTS,
  maxRetryAfter: 60_000,
};
const LONGEST_MESSAGE = 400;

const parts = z.array(z.object({ type: z.string(), text: z.string().optional() }));
const choice = z.object({
  message: z.object({ content: z.union([z.string(), parts]).nullish() }),
  finish_reason: z.string().nullish(),
});
const completion = z.object({ choices: z.tuple([choice], z.unknown()) });

function addressOf(url: string): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  // The URL stays out of this message, because it may hold a password.
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password) {
    const message = "--llm-url must be an http:// or https:// URL with no password, such as http://localhost:11434/v1.";
    throw new MemlabError("INVALID_INPUT", message, { field: "url" });
  }
  address.pathname = address.pathname.replace(/(\/chat\/completions)?\/*$/, "/chat/completions");
  return address;
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** A reply that was cut off gives no text: its start may be whole JSON, and would pass for all that there is to learn. */
function replyIn(body: string): string {
  const [first] = completion.safeParse(parsed(body)).data?.choices ?? [];
  if (!first) throw new Error(`the answer is not a chat completion: ${body}`);
  if (first.finish_reason === "length" || first.finish_reason === "content_filter") return "";
  const content = first.message.content ?? "";
  return typeof content === "string"
    ? content
    : content.map(({ type, text }) => (type === "text" ? text : "")).join("");
}

async function problemOf(error: unknown): Promise<{ problem: string; status?: number }> {
  // All that fetch says is "fetch failed". The cause has the reason.
  if (!(error instanceof HTTPError)) {
    const { cause } = Object(error);
    return { problem: cause?.message || cause?.code || messageOf(error) };
  }
  const { status } = error.response;
  const body = await error.response.text().catch(() => "");
  return { problem: `HTTP ${status} ${Object(parsed(body)).error?.message ?? body}`, status };
}

/** An `extract` that asks an OpenAI-compatible endpoint. Its errors have the HTTP `status`, and never the key. */
export function chatCompletions({ url, model, key: given = "" }: Endpoint): Extract {
  const address = addressOf(url);
  const key = given.trim();
  if (/[^!-~]/.test(key)) {
    throw new MemlabError(
      "INVALID_INPUT",
      "MEMLAB_LLM_KEY holds a space or a character that no key has. Set it again.",
    );
  }
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  let takesTemperature = true;

  const extract: Extract = async (prompt, { signal }) => {
    const temperature = takesTemperature ? 0 : undefined;
    const json = { model, messages: [{ role: "user", content: prompt }], temperature };
    try {
      // The caller's signal is the timeout.
      return replyIn(await ky.post(address, { json, headers, signal, timeout: false, retry: RETRY }).text());
    } catch (error) {
      signal.throwIfAborted();
      const { problem, status } = await problemOf(error);
      // Reasoning models refuse any temperature but their own.
      if (temperature === 0 && status === 400 && /temperature/i.test(problem)) {
        takesTemperature = false;
        return extract(prompt, { signal });
      }
      // Providers quote a wrong key back, and ky's error holds the request's headers, so that is not given as the cause.
      const safe = (key ? problem.replaceAll(key, "[key]") : problem).replace(/\s+/g, " ").trim();
      throw Object.assign(new Error(`${address.host}: ${safe.slice(0, LONGEST_MESSAGE)}`), { status });
    }
  };
  return extract;
}
