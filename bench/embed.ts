// How fast an import embeds, beside the stock pipeline and the bare model: npx tsx bench/embed.ts [memories] [rounds]
// The contenders take turns, with their models loaded, and each figure is the median of the rounds.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { env, pipeline } from "@xenova/transformers";
import { openMemory } from "agent-memlab";
import { localEmbedder } from "agent-memlab/embed";
import { timeBareModel } from "./embed/time-bare-model.ts";

const [count = 1024, rounds = 3] = process.argv.slice(2).map(Number);
const cores = availableParallelism();

const turns: string[] = readFileSync(new URL("../examples/conversation.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).text);
// One to three turns each, so that lengths vary as they do in a real conversation.
const texts = Array.from({ length: count }, (_, i) =>
  Array.from(
    { length: 1 + (i % 3) },
    (_, j) => turns[(i + j * (1 + Math.floor(i / turns.length))) % turns.length],
  ).join(" "),
);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

env.cacheDir = ".cache/transformers";
const extractor = await pipeline("feature-extraction", "Xenova/all-MiniLM-L6-v2");
const stock = (batch: number): Promise<number> =>
  timed(async () => {
    for (let i = 0; i < count; i += batch)
      await extractor(texts.slice(i, i + batch), { pooling: "mean", normalize: true });
  });

const bare = (processes: number, threads: number): Promise<number> =>
  timeBareModel(new URL("embed/bare-model.ts", import.meta.url), texts, { processes, threads });

let longestStall = 0;

/** The whole of `add`, into a file: validating, indexing, embedding and storing. */
async function memlab(warm: boolean): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "memlab-bench-"));
  const embedder = localEmbedder();
  const memory = await openMemory({ path: join(folder, "memory.db"), embedder });
  if (warm) await embedder.embed(texts.slice(0, 32), "document");
  const memories = texts.map((text) => ({ text }));
  const stalls = monitorEventLoopDelay({ resolution: 5 });
  stalls.enable();
  const milliseconds = await timed(() => memory.add(memories, { user: "u" }));
  stalls.disable();
  longestStall = Math.max(longestStall, stalls.max / 1e6);
  await memory.close();
  await embedder.close?.();
  rmSync(folder, { recursive: true });
  return milliseconds;
}

const contenders: Record<string, () => Promise<number>> = {
  "stock pipeline(), one text at a time": () => stock(1),
  "stock pipeline(), batches of 32": () => stock(32),
  [`bare model, 1 process of ${cores} threads`]: () => bare(1, cores),
  [`bare model, ${cores} processes`]: () => bare(cores, 1),
  "memlab add": () => memlab(true),
  "memlab add, loading the model too": () => memlab(false),
};

const samples = new Map(Object.keys(contenders).map((name) => [name, [] as number[]]));
for (let round = 0; round < rounds; round++) {
  for (const [name, run] of Object.entries(contenders)) samples.get(name)!.push((1000 * count) / (await run()));
}

const speeds = [...samples].map(([name, rates]) => ({ name, rate: rates.sort((a, b) => a - b)[rates.length >> 1]! }));
const best = (prefix: string): number =>
  Math.max(...speeds.filter(({ name }) => name.startsWith(prefix)).map(({ rate }) => rate));
const ours = speeds.find(({ name }) => name === "memlab add")!.rate;
const checks: [measure: string, value: string, target: string, met: boolean][] = [
  [
    "Against the faster stock pipeline",
    `${(ours / best("stock")).toFixed(2)}x`,
    "at least 1.4x",
    ours >= 1.4 * best("stock"),
  ],
  [
    "Against the faster bare model",
    `${((100 * ours) / best("bare")).toFixed(0)}%`,
    "at least 90%",
    ours >= 0.9 * best("bare"),
  ],
  ["Longest stall of the event loop", `${longestStall.toFixed(0)} ms`, "at most 100 ms", longestStall <= 100],
];

console.log(`| ${count} memories, ${cores} cores | Texts a second |\n|---|---|`);
for (const { name, rate } of speeds) console.log(`| ${name} | ${rate.toFixed(0)} |`);
console.log("\n| memlab add | Measured | Target |\n|---|---|---|");
for (const [measure, value, target, met] of checks)
  console.log(`| ${measure} | ${value} | ${target}${met ? "" : ": MISSED"} |`);
process.exitCode = checks.every(([, , , met]) => met) ? 0 : 1;
