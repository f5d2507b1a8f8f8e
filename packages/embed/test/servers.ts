import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** The address of a server that lasts as long as the test. */
async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

type Request = { path?: string; authorization?: string; model: string; input: string[]; dimensions?: number };
type Answer = { status?: number; body: unknown };

export const embeddings = ({ input }: Request): Answer => ({
  body: { data: input.map((text, index) => ({ index, embedding: [text.length, 1] })) },
});

/** OpenAI's `/embeddings`. A request that gets no answer is left waiting. */
export async function embeddingsApi(answer: (request: Request, earlier: number) => Answer | undefined = embeddings) {
  const requests: Request[] = [];
  const address = await serve(async (incoming, response) => {
    const body = (await json(incoming)) as Request;
    const request = { ...body, path: incoming.url, authorization: incoming.headers.authorization };
    const given = answer(request, requests.push(request) - 1);
    if (given) response.writeHead(given.status ?? 200, { "retry-after": "0" }).end(JSON.stringify(given.body));
  });
  return { url: `${address}/v1`, requests };
}

/** A model hub with one repository, `acme/tiny`. `commits` holds a folder for each commit, and the last is `main`. */
export async function modelHub(commits: Record<string, string>) {
  const downloads: string[] = [];
  const url = await serve((request, response) => {
    const [, stored, revision = "", path = ""] =
      /^(\/stored)?\/acme\/tiny\/resolve\/(\w+)\/(.+)/.exec(request.url!) ?? [];
    const commit = revision === "main" ? Object.keys(commits).at(-1)! : revision;
    const file = commits[commit] && join(commits[commit], path);
    if (!file || !existsSync(file)) return void response.writeHead(404).end();

    const content = readFileSync(file);
    // As on the real hub, weights are a redirect away and tagged with a SHA-256, and other files with git's id.
    if (path.endsWith(".onnx") && !stored) {
      const tag = `"${createHash("sha256").update(content).digest("hex")}"`;
      const headers = { "x-repo-commit": commit, "x-linked-etag": tag, "x-linked-size": content.length };
      return void response.writeHead(302, { ...headers, location: `/stored${request.url}` }).end();
    }
    if (request.method === "GET") downloads.push(path);
    const etag = `"${createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex")}"`;
    response.writeHead(200, { "x-repo-commit": commit, "content-length": content.length, etag }).end(content);
  });
  return { url, downloads };
}
