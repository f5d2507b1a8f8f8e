import { once } from "node:events";
import { PassThrough, Readable, type Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Binding } from "@agent-memlab/adapters";
import { messageOf, nameSchema, validate } from "@agent-memlab/core";
import { schemas } from "@agent-memlab/pipeline";
import { backgroundEmbedding, MESSAGE_MB, mcpServerFor, type Opened, readyMemory } from "@agent-memlab/server";
import { type McpServer, ProtocolErrorCode, type RequestId } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { stopProgress } from "../progress.ts";
import { note, oneLine } from "../terminal.ts";
import { boundedLines } from "./bounded-lines.ts";

/** Serves until the client closes standard input, and then finishes the calls that it had made. */
export async function serve(opened: Opened, settings: Omit<Binding, "memory">, output: Writable): Promise<void> {
  validate(nameSchema, settings.user, "--user");
  validate(schemas.recallOptions.shape.also, settings.also, "--also");
  const stopping = new AbortController();
  const { catchUp, whyUnavailable } = backgroundEmbedding(opened, {
    signal: stopping.signal,
    describe: messageOf,
    onFailure(error) {
      stopProgress();
      note(`Searching by keyword only for now. ${messageOf(error)}`);
    },
  });
  // Every call catches up, since the command line may have written to the store without the model.
  const memory = readyMemory(opened, {
    whyUnavailableFor: (user) => catchUp(user).then(whyUnavailable),
    afterWrite: catchUp,
  });
  const underWay = new Set<Promise<unknown>>();
  const onerror = (error: Error): void => note(`Could not handle a message: ${oneLine(error.message, 200)}`);

  function serverForClient(): McpServer {
    const server = mcpServerFor({ ...settings, memory }, underWay);
    // The model waits for the handshake, because loading it holds the event loop for a moment.
    server.server.oninitialized = () => catchUp(settings.user);
    return server;
  }

  function refuse(id: RequestId | undefined): void {
    const message = `A message may have at most ${MESSAGE_MB} MB, so this one was not read. Send less at a time.`;
    if (id === undefined) note(message);
    else void transport.send({ jsonrpc: "2.0", id, error: { code: ProtocolErrorCode.InvalidRequest, message } });
  }
  const maxBufferSize = MESSAGE_MB * 2 ** 20;
  const input = Readable.from(boundedLines(process.stdin, maxBufferSize, refuse));
  // The transport would abort the calls under way if it saw the input end.
  const transport = new StdioServerTransport(input.pipe(new PassThrough(), { end: false }), output, { maxBufferSize });

  serveStdio(serverForClient, { transport, onerror });
  await once(input, "end");
  await nextTurn();
  await Promise.allSettled(underWay);
  stopping.abort();
}
