// A process that only opens a store and recalls, so that its time and memory are memlab's and not the benchmark's.
import { json } from "node:stream/consumers";
import { openMemory, type RecallOptions } from "agent-memlab";

export type Errand = { path: string; recalls: [question: string, options: RecallOptions][] };
/** Times are in milliseconds since the process began. */
export type Footprint = { opened: number; firstRecall: number; peakBytes: number };

const { path, recalls } = (await json(process.stdin)) as Errand;
const memory = await openMemory({ path });
const opened = performance.now();
await memory.recall(...recalls.shift()!);
const firstRecall = performance.now();
for (const recall of recalls) await memory.recall(...recall);
await memory.close();

const footprint: Footprint = { opened, firstRecall, peakBytes: 1024 * process.resourceUsage().maxRSS };
console.log(JSON.stringify(footprint));
