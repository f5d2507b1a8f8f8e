import { MemlabError } from "@agent-memlab/core";
import type { Context } from "hono";
import { MESSAGE_MB } from "../mcp/server.ts";
import type { Operation } from "./operation.ts";

export type Fields = Parameters<Operation["run"]>[0];

/** The request's body, which fails as soon as it is known to pass the limit. */
export async function* bodyUpTo({ req, env }: Context, megabytes: number): AsyncGenerator<Buffer> {
  const limit = megabytes * 2 ** 20;
  const tooLarge = (): MemlabError =>
    new MemlabError("LIMIT_EXCEEDED", `This body may have at most ${megabytes} MB. Send less at a time.`, { limit });
  if (Number(req.header("Content-Length")) > limit) throw tooLarge();
  let bytes = 0;
  // The connection must outlast a refusal, so that the client can read it.
  for await (const chunk of env.incoming.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > limit) throw tooLarge();
    yield chunk;
  }
}

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes) || "{}");
  } catch {
    return undefined;
  }
}

/** A field that is null counts as left out, since that is how most languages send one. */
export async function fieldsIn(context: Context): Promise<Fields> {
  const chunks: Buffer[] = [];
  for await (const chunk of bodyUpTo(context, MESSAGE_MB)) chunks.push(chunk);
  const body = parsed(Buffer.concat(chunks));
  if (typeof body !== "object" || body === null || Array.isArray(body)) {
    throw new MemlabError("INVALID_INPUT", 'The body must be one JSON object in UTF-8, such as {"user": "ann"}.');
  }
  return Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null)) as Fields;
}
