// Loads the built `memlab serve` on loopback, stops and kills it in the middle, and times a recall over HTTP.
//   npm run build && npx tsx bench/serve.ts [--db URL]

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Context, Memory, openMemory } from "agent-memlab";
import { type ServerProcess, startServer } from "../scripts/start-server.ts";
import { withScratchFile } from "./speed/data/cache.ts";
import { asker, chat, times } from "./speed/data/chat.ts";
import { atMost, median, p50AndP95, printTable, type Target } from "./speed/report.ts";
import { timed } from "./speed/timing.ts";

const CLIENTS = 50;
const THIRD_OF_A_MINUTE = 20_000;
const [MEMORIES, QUESTIONS, WARM_UP, BUDGET] = [1000, 600, 200, 1000];
const SECRET = randomUUID();

let port = "0";

/** A restart takes the same port, as the clients expect. */
async function start(db: string): Promise<ServerProcess> {
  const env = { MEMLAB_TOKEN: SECRET, MEMLAB_DB: db, MEMLAB_PORT: port };
  const server = await startServer(["dist/memlab.js"], { env });
  port = new URL(server.origin).port;
  return server;
}

async function call<Result>(method: string, fields: object, token: string = SECRET): Promise<Result> {
  const request = { method: "POST", body: JSON.stringify(fields), headers: { Authorization: `Bearer ${token}` } };
  const response = await fetch(`http://127.0.0.1:${port}/v1/${method}`, request);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function underLoad(db: string): Promise<Target[]> {
  let server = await start(db);
  let isOver = false;
  const [adds, recalls]: [number[], number[]] = [[], []];
  const faults = { unanswered: 0, errors: 0, foreign: 0, lost: 0 };

  /** Every client says the same things under the same ids, so that only the user keeps them apart. */
  async function client(user: string): Promise<void> {
    const { token } = await call<{ token: string }>("token", { user });
    const [acknowledged, ask] = [new Map<string, string>(), asker()];
    async function addAndRecall({ id, text, ...turn }: Pick<Memory, "id" | "text">): Promise<void> {
      const signed = `${text} (${user})`;
      adds.push(await timed(() => call("add", { user, memories: { ...turn, id, text: signed } }, token)));
      acknowledged.set(id, signed);
      const began = performance.now();
      const { kept, dropped } = await call<Context>("recall", { user, question: ask(), budget: BUDGET }, token);
      recalls.push(performance.now() - began);
      faults.foreign += [...kept, ...dropped].filter(({ memory }) => !memory.text.endsWith(`(${user})`)).length;
    }
    for (const turn of chat(5000)) {
      if (isOver) break;
      await addAndRecall(turn).catch(async (error) => {
        // fetch gives a TypeError when nobody is listening, or the connection is cut.
        faults[error instanceof TypeError ? "unanswered" : "errors"]++;
        await sleep(100);
      });
    }
    const { memories } = await call<{ memories: Memory[] }>("list", { user, limit: 5000 }, token);
    const stored = new Map(memories.map(({ id, text }) => [id, text]));
    faults.lost += [...acknowledged].filter(([id, text]) => stored.get(id) !== text).length;
    faults.foreign += memories.filter(({ text }) => !text.endsWith(`(${user})`)).length;
  }

  const clients = Promise.all(times(CLIENTS, () => client(randomUUID())));
  for (const signal of ["SIGTERM", "SIGKILL"] as const) {
    await sleep(THIRD_OF_A_MINUTE);
    await server.stop(signal);
    server = await start(db);
  }
  await sleep(THIRD_OF_A_MINUTE);
  isOver = true;
  await clients;
  await server.stop("SIGTERM");

  printTable([
    [`${CLIENTS} clients`, "answered", "p50 / p95 ms"],
    ["add", `${adds.length}`, p50AndP95(adds)],
    ["recall", `${recalls.length}`, p50AndP95(recalls)],
    ["tried while the server was down", `${faults.unanswered}`, ""],
  ]);
  return [
    atMost("Acknowledged writes that were lost", faults.lost, 0, ""),
    atMost("Memories seen by another user", faults.foreign, 0, ""),
    atMost("Error responses", faults.errors, 0, ""),
  ];
}

async function unloaded(path: string): Promise<Target> {
  const built: { openMemory: typeof openMemory } = await import(new URL("../dist/index.js", import.meta.url).href);
  const memory = await built.openMemory({ path });
  const options = { user: "priya", budget: BUDGET };
  await memory.add(chat(MEMORIES), { user: options.user });
  const server = await start(path);
  const [inProcess, overHttp]: [number[], number[]] = [[], []];
  for (const question of times(WARM_UP + QUESTIONS, asker())) {
    inProcess.push(await timed(() => memory.recall(question, options)));
    overHttp.push(await timed(() => call("recall", { question, ...options, keywordFallback: false })));
  }
  await Promise.all([server.stop("SIGTERM"), memory.close()]);

  const [here, there] = [inProcess.slice(WARM_UP), overHttp.slice(WARM_UP)];
  printTable([
    [`A recall among ${MEMORIES}`, "p50 / p95 ms"],
    ["in process", p50AndP95(here)],
    ["over HTTP", p50AndP95(there)],
  ]);
  return atMost("A recall over HTTP, against one in process", median(there) / median(here), 1.5);
}

const { db } = parseArgs({ options: { db: { type: "string" } } }).values;
const targets = [await withScratchFile(unloaded), ...(await withScratchFile((path) => underLoad(db ?? path)))];
printTable([
  ["Measure", "Measured", "Target"],
  ...targets.map(({ measure, measured, target }) => [measure, measured, target]),
]);
if (!targets.every(({ met }) => met)) process.exitCode = 1;
