// Times the built command on a vault that has not changed, and on transcripts that grow.
//   npm run build && npx tsx bench/sync.ts
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transcriptOf } from "../packages/ingest/test/transcripts.ts";
import { withScratchFile } from "./speed/data/cache.ts";
import { asker, chat, times } from "./speed/data/chat.ts";
import { atMost, figure, median, printTable, type Target } from "./speed/report.ts";
import { timed } from "./speed/timing.ts";

const [NOTES, PARAGRAPHS, ROUNDS] = [5000, 4, 9];
const LARGE_BYTES = 50_000_000;
const MODES = { "with the model": [], "keyword only": ["--keyword-only"] };

const rows = [["Measure", "ms"]];

/** A whole process, from its start to its exit. */
const memlab = (args: string[], input?: object): string =>
  execFileSync(process.execPath, ["dist/memlab.js", ...args], {
    input: JSON.stringify(input),
    stdio: "pipe",
  }).toString();

async function vault(db: string, mode: string, flags: string[]): Promise<Target> {
  const folder = join(dirname(db), "vault");
  const turns = chat(NOTES * PARAGRAPHS);
  const pathOf = (note: number): string => join(folder, `Area ${note % 50}`, `Subject ${note}.md`);
  for (let note = 0; note < NOTES; note++) {
    const paragraphs = turns.slice(note * PARAGRAPHS, (note + 1) * PARAGRAPHS).map(({ text }) => text.slice(0, 200));
    mkdirSync(dirname(pathOf(note)), { recursive: true });
    writeFileSync(pathOf(note), paragraphs.join("\n\n"));
  }
  const sync = (): { unchangedFiles: number } =>
    JSON.parse(memlab(["import", folder, "--sync", "--json", "--db", db, ...flags]));
  const first = await timed(sync);
  const [again, edited]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) again.push(await timed(sync));
  if (sync().unchangedFiles !== NOTES) throw new Error("The sync read notes that had not changed.");
  for (let round = 0; round < ROUNDS; round++) {
    appendFileSync(pathOf(round), "\n\nOne more line.");
    edited.push(await timed(sync));
  }
  rows.push(
    [`First import of the vault, ${mode}`, figure(first)],
    [`Sync with no change, ${mode}`, figure(median(again))],
    [`Sync with one note edited, ${mode}`, figure(median(edited))],
  );
  return atMost(`Unchanged sync against first import, ${mode}`, median(again) / first, 0.1);
}

type Hooked = { name: string; record(): Promise<number>; prompt(): Promise<number> };

/** A chat of at least this size that has been recorded, in a store of its own. */
function hooked(folder: string, name: string, bytes: number, toolBytes: number): Hooked {
  const [db, path] = [join(folder, `${name}.db`), join(folder, `${name}.jsonl`)];
  const [lines, turns, ask] = [transcriptOf(name, folder), chat(2000), asker()];
  let count = 0;
  const said = (): string => `${turns[count++ % turns.length]!.text.slice(0, 200)} (${count})`;
  const exchange = (): string =>
    lines.prompt(said()) + (toolBytes > 0 ? lines.result("x".repeat(toolBytes)) : "") + lines.reply(said());
  const fire = (hook_event_name: string, more = {}): string =>
    memlab(["hook", "--db", db], { hook_event_name, session_id: name, transcript_path: path, cwd: folder, ...more });

  do appendFileSync(path, times(10, exchange).join(""));
  while (statSync(path).size < bytes);
  // With every vector made, so that each later turn loads the model, as it does in a small chat.
  memlab(["import", path, "--sync", "--db", db]);
  return {
    name: `${name} transcript (${figure(statSync(path).size / 1e6)} MB, ${figure(count)} turns)`,
    prompt: () => timed(() => fire("UserPromptSubmit", { prompt: ask() })),
    async record() {
      appendFileSync(path, exchange());
      const ms = await timed(() => fire("Stop"));
      const [{ memories, unembedded }] = JSON.parse(memlab(["stats", "--json", "--db", db])).users;
      if (memories !== count || unembedded > 0) throw new Error("The hook left a turn unrecorded.");
      return ms;
    },
  };
}

async function transcripts(db: string): Promise<Target[]> {
  const chats = [
    hooked(dirname(db), "small", 0, 20_000),
    hooked(dirname(db), "large", LARGE_BYTES, 20_000),
    hooked(dirname(db), "talkative", LARGE_BYTES, 1500),
  ].map((chat) => ({ ...chat, records: [] as number[], prompts: [] as number[] }));
  // In turns, so that a busy spell slows them all.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { record, prompt, records, prompts } of chats) {
      prompts.push(await prompt());
      records.push(await record());
    }
  }
  for (const { name, records, prompts } of chats) {
    rows.push(
      [`One more turn of a ${name}`, figure(median(records))],
      [`A prompt in a ${name}`, figure(median(prompts))],
    );
  }
  const [small, ...large] = chats;
  return large.map(({ name, records }) =>
    atMost(`One more turn of a ${name} against the small one`, median(records) / median(small!.records), 2),
  );
}

const targets = await withScratchFile(transcripts);
for (const [mode, flags] of Object.entries(MODES)) targets.push(await withScratchFile((db) => vault(db, mode, flags)));
printTable(rows);
printTable([
  ["Measure", "Measured", "Target", "Met"],
  ...targets.map((it) => [it.measure, it.measured, it.target, it.met ? "yes" : "no"]),
]);
