import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export type Request = { url?: string; authorization?: string; body: Record<string, unknown>; prompt: string };
export type Answer = { status?: number; headers?: Record<string, string>; body: unknown };

export const completion = (content: unknown, finish_reason = "stop"): Answer => ({
  body: { choices: [{ message: { role: "assistant", content }, finish_reason }] },
});

/** A local stand-in for a chat-completions API. A request that gets no answer is left waiting. */
export async function endpoint(answer: (request: Request, earlier: number) => Answer | undefined) {
  const requests: Request[] = [];
  const server = createServer(async (incoming, response) => {
    const body = await json(incoming);
    const request = {
      url: incoming.url,
      authorization: incoming.headers.authorization,
      body,
      prompt: body.messages[0].content,
    };
    const given = answer(request, requests.push(request) - 1);
    if (!given) return;
    response.writeHead(given.status ?? 200, given.headers);
    response.end(typeof given.body === "string" ? given.body : JSON.stringify(given.body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests };
}
