import type { Written } from "@agent-memlab/core";
import type { ImportReport } from "@agent-memlab/ingest";
import type { ImportOptions } from "@agent-memlab/pipeline";
import { Command, Option } from "commander";
import { withMemory } from "../open.ts";
import { withModelOptions, withUserOptions } from "../options.ts";
import { progressBar, stopProgress } from "../progress.ts";
import { setupFor } from "../setup.ts";
import { counted, note, oneLine, onInterrupt, print, printJson } from "../terminal.ts";

type Flags = Pick<ImportOptions, "user" | "dateOrder" | "textField" | "encoding" | "mem0Metadata"> & { json?: boolean };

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

const outcome = ({ added, replaced, unchanged, unsourced }: Written): string =>
  Object.entries({ added, replaced, unchanged, ...(unsourced && { "left out for want of a source": unsourced }) })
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

async function run(files: string[], flags: Flags, command: Command): Promise<void> {
  onInterrupt("Run the same command to carry on.");
  const { user, dateOrder, textField, encoding, mem0Metadata } = flags;
  const bars = { store: progressBar("Storing"), embed: progressBar("Embedding") };
  let isStored = false;
  const options: ImportOptions = {
    ...{ user, dateOrder, textField, encoding, mem0Metadata },
    keepUsers: command.getOptionValueSource("user") === "default" ? "always" : "if-several",
    onProgress: (done, total, step) => bars[step](done, total),
    async onStored(report) {
      isStored = true;
      await (flags.json ? printJson(report) : print(describe(report)));
      for (const warning of report.warnings) note(`warning: ${warning}`);
    },
  };
  await withMemory(await setupFor(command), { create: "on-use" }, async ({ memory }) => {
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
    .description("store the memories, chats or notes in files; importing twice changes nothing")
    .argument("<files...>", "the files, or - for standard input")
    .addOption(new Option("--date-order <order>", "how to read 01/02/2024").choices(["day-first", "month-first"]))
    .option("--text-field <name>", "the CSV column or JSON field that holds the text")
    .option("--encoding <name>", "of files that are not UTF-8, such as windows-1252")
    .option("--mem0-metadata", "keep mem0's metadata and categories")
    .option("--json", "print the report as JSON")
    .addHelpText("after", FORMATS)
    .action(run);
