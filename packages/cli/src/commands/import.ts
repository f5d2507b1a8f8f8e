import type { ImportOptions } from "@agent-memlab/pipeline";
import { Command, Option } from "commander";
import { describeImport } from "../import-report.ts";
import { withMemory } from "../open.ts";
import { withModelOptions, withUserOptions } from "../options.ts";
import { progressBar, stopProgress } from "../progress.ts";
import { setupFor } from "../setup.ts";
import { note, onInterrupt, print, printJson } from "../terminal.ts";

type Flags = Pick<
  ImportOptions,
  "user" | "dateOrder" | "textField" | "encoding" | "mem0Metadata" | "sync" | "dryRun"
> & { json?: boolean };

const FORMATS = `
Formats, recognised by content:
  memories as JSON Lines or a JSON array, such as memlab export writes
  ChatGPT, Claude, DeepSeek and Open WebUI exports: the zip, or the JSON in it
  transcripts of Claude Code, and chats from WhatsApp or Slack
  saved messages of OpenAI, Anthropic, Gemini or the AI SDK
  mem0's getAll(), and the file of the MCP memory server
  LoCoMo and LongMemEval, where each history becomes a user
  CSV with a header, and notes in plain text or Markdown, such as an Obsidian vault`;

async function run(files: string[], flags: Flags, command: Command): Promise<void> {
  onInterrupt("Run the same command to carry on.");
  const { user, dateOrder, textField, encoding, mem0Metadata, sync, dryRun } = flags;
  const bars = { store: progressBar("Storing"), embed: progressBar("Embedding") };
  let isStored = false;
  const options: ImportOptions = {
    ...{ user, dateOrder, textField, encoding, mem0Metadata, sync, dryRun },
    keepUsers: command.getOptionValueSource("user") === "default" ? "always" : "if-several",
    onProgress: (done, total, step) => bars[step](done, total),
    async onStored(report) {
      isStored = true;
      await (flags.json ? printJson(report) : print(describeImport(report)));
      for (const warning of report.warnings) note(`warning: ${warning}`);
      if (report.withNothing) process.exitCode = 1;
    },
  };
  const setup = await setupFor(command);
  const access = { create: dryRun ? "in-memory" : "on-use" } as const;
  await withMemory({ ...setup, keywordOnly: setup.keywordOnly || dryRun }, access, async ({ memory }) => {
    const { users } = await memory.import(files, options).catch((error) => {
      stopProgress();
      if (isStored)
        note("The text is stored and can be recalled with --keyword-only. Import again to finish the vectors.");
      throw error;
    });
    // Files with nothing in them still make the database, which the next command will look for.
    if (users.length === 0) await memory.stats({ user });
  });
}

export const importCommand = (): Command =>
  withModelOptions(withUserOptions(new Command("import")))
    .description("store the memories, chats or notes in files or folders; importing twice changes nothing")
    .argument("<files...>", "the files or folders, or - for standard input")
    .option("--sync", "bring the store up to date with them, and keep what you corrected or forgot")
    .option("--dry-run", "show what would change, and change nothing")
    .addOption(new Option("--date-order <order>", "how to read 01/02/2024").choices(["day-first", "month-first"]))
    .option("--text-field <name>", "the CSV column or JSON field that holds the text")
    .option("--encoding <name>", "of files that are not UTF-8, such as windows-1252")
    .option("--mem0-metadata", "keep mem0's metadata and categories")
    .option("--json", "print the report as JSON")
    .addHelpText("after", FORMATS)
    .action(run);
