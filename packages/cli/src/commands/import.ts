import type { Written } from "@agent-memlab/core";
import type { ImportOptions, ImportReport } from "@agent-memlab/ingest";
import { Command, Option } from "commander";
import { type Opened, withMemory } from "../open.ts";
import {
  dbOption,
  keywordOnlyOption,
  type ModelFlags,
  modelFolderOption,
  type StoreFlags,
  schemaOption,
  timeZoneFrom,
  timeZoneOption,
  userOption,
} from "../options.ts";
import { progressBar, stopProgress } from "../progress.ts";
import { counted, note, oneLine, onInterrupt, print, printJson } from "../terminal.ts";

type Flags = StoreFlags & ModelFlags & Omit<ImportOptions, "userChosen"> & { json?: boolean };

const FORMATS = `
Formats, recognised by content:
  memories as JSON Lines or a JSON array, such as memlab export writes
  ChatGPT and Claude exports: the zip, conversations.json or its parts
  saved messages of OpenAI, Anthropic, Gemini or the AI SDK
  mem0's getAll(), and the file of the MCP memory server
  LoCoMo and LongMemEval, where each history becomes a user
  CSV with a header, and notes in plain text or Markdown`;

const USERS_LISTED = 20;

const memories = (count: number): string => counted(count, "memory", "memories");

const outcome = ({ added, replaced, unchanged }: Written): string =>
  Object.entries({ added, replaced, unchanged })
    .map(([what, count]) => `${count.toLocaleString("en")} ${what}`)
    .join(", ");

function describe({ files, users }: ImportReport): string {
  const lines = files.flatMap(({ file, format, memories: count, skipped }) => [
    `${file} (${format}): ${memories(count)}`,
    ...skipped.map(({ what, count }) => `  skipped ${count.toLocaleString("en")} × ${what}`),
  ]);
  for (const written of users.slice(0, USERS_LISTED)) lines.push(`User ${oneLine(written.user)}: ${outcome(written)}`);
  if (users.length > USERS_LISTED) lines.push(`And ${counted(users.length - USERS_LISTED, "more user")}: see --json.`);
  return lines.join("\n");
}

/** Embeds whatever these users lack, from this import or an interrupted one, under one bar. */
async function embed({ memory, store }: Opened, users: string[]): Promise<void> {
  const lacking = new Map<string, number>();
  for (const user of users) lacking.set(user, (await store.unembedded(user, 1)).total);
  const total = [...lacking.values()].reduce((sum, count) => sum + count, 0);

  const bar = progressBar("Embedding");
  let before = 0;
  for (const [user, count] of lacking) {
    await memory.add([], { user, onProgress: (done) => bar(before + done, total) });
    before += count;
  }
}

async function run(files: string[], flags: Flags, command: Command): Promise<void> {
  onInterrupt("Run the same command to carry on.");
  const { withCheckedFiles } = await import("@agent-memlab/ingest");
  const userChosen = command.getOptionValueSource("user") !== "default";

  await withCheckedFiles(files, { ...flags, userChosen, timeZone: await timeZoneFrom(flags) }, (write) =>
    withMemory(flags, { create: true }, async (opened) => {
      if (opened.embedder) await opened.store.checkEmbedder(opened.embedder.id);
      const report = await write(opened.store, progressBar("Storing"));
      await (flags.json ? printJson(report) : print(describe(report)));
      for (const warning of report.warnings) note(`warning: ${warning}`);
      if (!opened.embedder) return;

      const users = report.users.map(({ user }) => user);
      await embed(opened, users).catch((error) => {
        stopProgress();
        note("The text is stored and can be recalled with --keyword-only. Import again to finish the vectors.");
        throw error;
      });
    }),
  );
}

export const importCommand = (): Command =>
  new Command("import")
    .description("store the memories, chats or notes in files; importing twice changes nothing")
    .argument("<files...>", "the files, or - for standard input")
    .addOption(dbOption())
    .addOption(schemaOption())
    .addOption(userOption())
    .addOption(timeZoneOption())
    .addOption(new Option("--date-order <order>", "how to read 01/02/2024").choices(["day-first", "month-first"]))
    .option("--text-field <name>", "the CSV column or JSON field that holds the text")
    .option("--encoding <name>", "of files that are not UTF-8, such as windows-1252")
    .option("--mem0-metadata", "keep mem0's metadata and categories")
    .option("--json", "print the report as JSON")
    .addOption(keywordOnlyOption())
    .addOption(modelFolderOption())
    .addHelpText("after", FORMATS)
    .action(run);
