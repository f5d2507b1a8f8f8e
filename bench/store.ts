// Times the store alone, on made-up text and vectors, with no model and no ranking.
// It is bundled first, because loops over typed arrays run at about half speed under tsx's loader:
//   npx tsdown bench/store.ts --no-config --no-dts -d .cache/bench && node .cache/bench/store.mjs [MEMORIES] [POSTGRES_URL]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setImmediate } from "node:timers/promises";
import { openPostgresStore } from "agent-memlab/postgres";
import { openSqliteStore, type Store } from "agent-memlab/store";

const [size = "100000", url] = process.argv.slice(2);
const SIZE = Number(size);
const DIMENSIONS = 384;
const LIMIT = 40;
const user = `bench ${Date.now()}`;
const scope = { user, asOf: Number.POSITIVE_INFINITY };

let state = 1;
/** Park and Miller's minimal standard generator. */
function random(): number {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, i) => make(i));
/** Zipf's law, less the hundred commonest words, as after stopwords. */
const word = (): string => `w${Math.floor(100 * 300 ** random())}`;
const noise = (): Float32Array => new Float32Array(DIMENSIONS).map(() => random() - 0.5);
const topics = times(Math.ceil(SIZE / 100), noise);

/** Half a topic's and half its own, since real vectors come in clusters. */
function vector(): Float32Array {
  const topic = topics[Math.floor(random() * topics.length)]!;
  const sum = noise().map((value, d) => value + topic[d]!);
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

const draft = (i: number): { id: string; text: string; speaker: string; session: string } => ({
  id: `m${i}`,
  text: times(20, word).join(" "),
  speaker: i % 2 ? "Ann" : "Bo",
  session: `s${Math.floor(i / 25)}`,
});

async function embedAll(store: Store): Promise<void> {
  for (;;) {
    const { memories } = await store.unembedded(user, 200);
    if (memories.length === 0) return;
    const embedded = memories.map((memory) => ({ memory, vectors: [vector()] }));
    await store.putVectors(user, "bench", embedded);
    await setImmediate();
  }
}

/** What one recall asks of the store. */
async function recall(store: Store, vectors: Float32Array[]): Promise<void> {
  await store.speakers(user);
  await store.read(scope, async (corpus) => {
    const found = await corpus.search({ terms: times(8, word), vectors, slices: [{ speaker: "Ann" }], limit: LIMIT });
    const matches = found.postings.flatMap(({ refs }) => times(Math.min(2, refs.length), (i) => refs[i]!));
    await corpus.around([...matches, ...found.nearest.flat()], 2);
    await corpus.search({ terms: [], vectors: [], slices: [{ pinned: true }], limit: 1 });
  });
}

const median = (values: number[]): string => values.sort((a, b) => a - b)[values.length >> 1]!.toFixed(1);

/** Processor time says more than the clock on a busy machine. It leaves out the disk, and a Postgres server. */
async function measure(name: string, runs: number, task: (run: number) => Promise<unknown>): Promise<void> {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const clock: number[] = [];
  const processor: number[] = [];
  for (let run = 0; run < runs; run++) {
    const [started, used] = [performance.now(), process.cpuUsage()];
    await task(run);
    const { user, system } = process.cpuUsage(used);
    clock.push(performance.now() - started);
    processor.push((user + system) / 1000);
    await setImmediate();
  }
  stalls.disable();
  console.log(`| ${name} | ${median(clock)} | ${median(processor)} | ${(stalls.max / 1e6).toFixed(0)} |`);
}

const folder = mkdtempSync(join(tmpdir(), "memlab-bench-"));
const store = await (url ? openPostgresStore({ url }) : openSqliteStore({ path: join(folder, "bench.db") }));
const runs = url ? 20 : 300;
const queries = times(2 * runs, vector);
let drafts = times(SIZE, draft);

console.log(`| ${SIZE} memories | Median, ms | Processor, ms | Longest stall, ms |\n|---|---|---|---|`);
await measure("Write them all at once", 1, () => store.write(user, { put: drafts }));
drafts = [];
await embedAll(store);
await measure("First recall", 1, () => recall(store, [vector()]));
await measure("Recall, keywords only", runs, () => recall(store, []));
await measure("Recall, one vector", runs, (run) => recall(store, [queries[run]!]));
await measure("Recall, two vectors", runs, (run) => recall(store, [queries[runs + run]!, queries[run]!]));
await measure("Add and embed one, then recall", 20, async (run) => {
  await store.write(user, { put: [draft(SIZE + run)] });
  await embedAll(store);
  await recall(store, [queries[run]!]);
});
await measure("Forget one", 20, (run) => store.forget(user, { ids: [`m${run}`] }));
const { bytes } = await store.stats(user);
await measure("Forget the rest", 1, () => store.forget(user, {}));
console.log(
  `\n${(bytes / 1e6).toFixed(0)} MB stored, ${(process.resourceUsage().maxRSS / 1e3).toFixed(0)} MB of memory at most`,
);

await store.close();
rmSync(folder, { recursive: true });
