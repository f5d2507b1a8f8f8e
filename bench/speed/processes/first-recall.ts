// Opens a store, recalls once, and prints the milliseconds since the process began.
import { type OpenOptions, openMemory, type RecallOptions } from "agent-memlab";

export type FirstRecall = { open: OpenOptions; question: string; options: RecallOptions };

const { open, question, options }: FirstRecall = JSON.parse(process.argv[2]!);
const memory = await openMemory(open);
const { tokens } = await memory.recall(question, options);
const elapsed = performance.now();
await memory.close();

// A recall that finds little is quick, and must not pass for a fast one.
if (tokens < options.budget / 2) throw new Error(`Only ${tokens} tokens for "${question}"`);
console.log(elapsed);
