import type { LayoutOptions } from "@agent-memlab/format";
import { Command, InvalidArgumentError, Option } from "commander";
import { type FilterFlags, filterFrom, timeFrom, withFilterOptions } from "../filter-options.ts";
import { withMemory } from "../open.ts";
import { alsoOption, budgetOption, repeated, type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { setupFor } from "../setup.ts";
import { note, print, printJson } from "../terminal.ts";
import { unknownUser } from "../unknown-user.ts";

type Flags = UserFlags &
  FilterFlags &
  Pick<LayoutOptions, "dates" | "order"> & {
    also?: string[];
    budget: number;
    json?: boolean;
    explain?: boolean;
    why?: string[];
    now?: string;
    asOf?: string;
    minSimilarity?: number;
    header: boolean;
  };

function cosine(value: string): number {
  if (value.trim() === "" || !(Math.abs(Number(value)) <= 1))
    throw new InvalidArgumentError("Give a number from -1 to 1.");
  return Number(value);
}

async function recall(words: string[], flags: Flags, command: Command): Promise<void> {
  const question = words.join(" ");
  if (question.trim() === "") command.error("error: The question is empty. Say what to recall.");
  const { user, also, budget, dates, order, minSimilarity } = flags;
  const setup = await setupFor(command);
  const { timeZone } = setup;
  const asOf = await timeFrom(flags.asOf, "--as-of", timeZone);
  const now = (await timeFrom(flags.now, "--now", timeZone)) ?? asOf ?? new Date();
  const filter = await filterFrom(flags, timeZone);
  const options = { user, also, budget, now, asOf, filter, minSimilarity, explain: flags.explain, why: flags.why };
  const { explain, whyLines, withPrices } = await import("../explain.ts");
  const { defaultLayout } = await import("@agent-memlab/format");
  const { whyEmpty } = await import("@agent-memlab/adapters");
  const { tokenizer, layout: configured } = setup.options;
  const header = flags.header ? undefined : "";
  const isLaidOutByFlags = (dates ?? order ?? header) !== undefined;
  const layout =
    (!isLaidOutByFlags && configured) || defaultLayout({ dates, order, header, timeZone, today: now, tokenizer });

  await withMemory({ ...setup, options: { ...setup.options, layout } }, {}, async ({ memory }) => {
    const context = await memory.recall(question, options);
    if (flags.json) await printJson({ ...context, kept: withPrices(context.kept, layout, user) });
    else if (flags.explain) await print(explain(context, layout, options));
    else if (flags.why) await print(whyLines(context));
    // `print` puts the last newline back.
    else if (context.text !== "") await print(context.text.replace(/\n$/, ""));

    // With --also, a user who has no memories of their own is no slip.
    if (context.kept.length === 0) note((!also && (await unknownUser(memory, user))) || whyEmpty(context, budget));
  });
}

export function recallCommand(): Command {
  const command = withUserOptions(new Command("recall"))
    .description("print what a question needs, within a token budget")
    .argument("<question...>", "one question, or several in one sentence")
    .addOption(alsoOption())
    .addOption(budgetOption("the most o200k tokens that the context may take"))
    .option("--json", "print the context, its hits and its drops as JSON")
    .option("--explain", "show the sub-questions, each hit's signals and price, and what was dropped")
    .option("--why <id>", "say why this memory was or was not recalled (repeatable)", repeated)
    .option("--now <time>", 'what "last week" is measured from, and what the header calls today')
    .option("--as-of <time>", "recall what was true at this time")
    .option("--min-similarity <cosine>", "leave out memories less alike than this that share no word", cosine);
  return withFilterOptions(withModelOptions(command))
    .optionsGroup("Layout:")
    .addOption(new Option("--dates <style>", "how to show dates").choices(["headings", "full", "year", "none"]))
    .addOption(new Option("--order <order>", "oldest first, or best first").choices(["time", "score"]))
    .option("--no-header", "leave out the first line")
    .action(recall);
}
