// npm run capstone    assembles the reader's stages into a memory. `--help` lists what it can do with it.
import { statSync } from "node:fs";
import type { Embedder, Memlab } from "agent-memlab";
import { InvalidArgumentError, Option, program } from "commander";
import { MINE } from "../exercises/attempt.ts";
import { NOW } from "../labs/support/conversation.ts";
import { playChat, prepareWith, transcriptOf } from "./chat.ts";
import { recordedOrLocal } from "./embedder.ts";
import { inspect } from "./inspect.ts";
import { assemble, openMemlab, USER } from "./memory.ts";
import { originsTable } from "./origins.ts";
import { loadParts, type Parts, SOLUTIONS } from "./parts.ts";
import { comparisonTable, scoresOf } from "./score.ts";

type Flags = { from?: string; solutions?: true; keywordOnly?: true; budget: number; port: string };
type Actions = { ask?: string; chat?: true; open?: true };

function tokens(value: string): number {
  if (!/^[1-9]\d{0,5}$/.test(value)) throw new InvalidArgumentError("Give a whole number of tokens, such as 100.");
  return Number(value);
}

function question(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError('Give a question, such as "Where does Priya live?"');
  return value;
}

function folder(value: string): string {
  if (!statSync(value, { throwIfNoEntry: false })?.isDirectory()) throw new InvalidArgumentError("It is no folder.");
  return value;
}

const flags = program
  .name("npm run capstone --")
  .description(`Assembles the stages in ${MINE} into a memory, and scores it beside memlab's.`)
  .addOption(new Option("--ask <question>", "show the context that each gives").argParser(question))
  .addOption(new Option("--chat", "play a scripted chat, and show its last request").conflicts(["ask", "budget"]))
  .addOption(new Option("--open", "serve it to the inspector, until Ctrl-C").conflicts(["ask", "chat", "budget"]))
  .option("--solutions", "use the solutions in place of your files")
  .addOption(new Option("--from <folder>", "use another folder of the clone").argParser(folder).conflicts("solutions"))
  .option("--budget <tokens>", "for the score or the question", tokens, 100)
  .option("--keyword-only", "use no vectors, so that a new question needs no download")
  .option("--port <number>", "for the inspector, where 0 takes any free one", "0")
  .parse()
  .opts<Flags & Actions>();

async function answer(name: string, memory: Memlab, asked: string): Promise<void> {
  const { budget } = flags;
  const context = await memory.recall(asked, { user: USER, budget, now: NOW, keywordFallback: true });
  const searched = context.queries.map((query) => `"${query}"`).join(" and ") || "nothing";
  console.log(`${name} searched for ${searched}, and used ${context.tokens} of ${budget} tokens:\n\n${context.text}`);
}

async function besideMemlab(yours: Memlab, { bootstrap }: Parts, embedder: Embedder | false): Promise<void> {
  const { ask, budget } = flags;
  const memlab = await openMemlab(embedder);
  if (ask === undefined) {
    const scores = { yours: await scoresOf(yours, budget), memlabs: await scoresOf(memlab, budget) };
    console.log(comparisonTable({ ...scores, budget, bootstrap }));
    console.log('\nNow try: npm run capstone -- --ask "Where does Priya live?", or --chat, or --open');
  } else {
    await answer("Yours", yours, ask);
    await answer("memlab", memlab, ask);
  }
  await memlab.close();
}

const from = flags.from ?? (flags.solutions ? SOLUTIONS : MINE);
const { parts, origins } = await loadParts(from);
console.log(`${originsTable(origins, from)}\n`);

const embedder = flags.keywordOnly ? false : recordedOrLocal();
const { memory, options } = await assemble(parts, embedder);
try {
  if (flags.open) await inspect(options, flags.port);
  else if (flags.chat) {
    const turns = await playChat(memory, prepareWith(parts.window, options));
    console.log(transcriptOf(turns.at(-1)!.request));
  } else await besideMemlab(memory, parts, embedder);
} finally {
  await memory.close();
  if (embedder) await embedder.close?.();
}
