import type { Extract } from "@agent-memlab/extract";
import type { LearnResult } from "@agent-memlab/pipeline";
import { Command, InvalidArgumentError, Option } from "commander";
import { embedStored } from "../embed-stored.ts";
import { withMemory } from "../open.ts";
import { positiveNumber, type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { progressBar, stopProgress } from "../progress.ts";
import { setupFor } from "../setup.ts";
import { counted, note, onInterrupt, print, printJson, table } from "../terminal.ts";
import { unknownUser } from "../unknown-user.ts";

type Flags = UserFlags & { llmUrl?: string; llm?: string; turnsPerCall?: number; timeout?: number; json?: boolean };

const REASONS: Record<LearnResult["rejections"][number]["reason"], string> = {
  malformed: "the model did not give it in the form that was asked for",
  "no-quote": "its quote is not in the turn",
  unsupported: "it says more than its quote",
  instruction: "it is an instruction",
  hypothetical: "it was a wish, a question or a supposition",
  negation: "its quote says the opposite",
  "someone-else": "it is about someone else",
  known: "it is known already",
  pinned: "it would replace a pinned memory",
  withdrawn: "it was forgotten or corrected before",
};

const KEY = `
The endpoint's key, if it needs one, comes from the variable MEMLAB_LLM_KEY.
Each turn that the person wrote is sent to the endpoint.`;

const upTo =
  (most: number) =>
  (value: string): number => {
    if (positiveNumber(value) > most) throw new InvalidArgumentError(`Give at most ${most}.`);
    return Number(value);
  };

function describe({ turns, unread, added, rejected, rejections, calls, tokens }: LearnResult): string {
  const reasons = Object.entries(REASONS)
    .map(([reason, meaning]) => ({ reason, meaning, count: rejections.filter((it) => it.reason === reason).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ reason, meaning, count }) => ["", `${count} × ${reason}`, meaning]);
  const sample = rejected > rejections.length ? ` The first ${rejections.length} were:` : "";
  return [
    `Read ${counted(turns, "turn")}. Added ${counted(added, "fact")} and rejected ${rejected}.${sample}`,
    table(reasons),
    unread > 0 && `${counted(unread, "turn")} got no readable reply, and will be tried again next time.`,
    `${counted(calls, "call")}: about ${counted(tokens.prompts, "token")} in, ${tokens.replies.toLocaleString("en")} out.`,
  ]
    .filter(Boolean)
    .join("\n");
}

async function extractFor({ llmUrl, llm }: Flags, configured: Extract | undefined, command: Command): Promise<Extract> {
  if (configured && !llmUrl && !llm) return configured;
  if (!llmUrl || !llm) {
    command.error(
      "error: learn needs a language model. Give both --llm-url and --llm, or a --config file that exports extract.",
    );
  }
  const { chatCompletions } = await import("../chat-completions.ts");
  return chatCompletions({ url: llmUrl, model: llm, key: process.env.MEMLAB_LLM_KEY });
}

async function learn(flags: Flags, command: Command): Promise<void> {
  const { user, turnsPerCall, timeout } = flags;
  const setup = await setupFor(command);
  const extract = await extractFor(flags, setup.options.extract, command);
  onInterrupt("What was learnt is stored. Run the same command to carry on.");

  await withMemory({ ...setup, options: { ...setup.options, extract } }, {}, async ({ memory, byKeyword }) => {
    const timeoutMs = timeout && timeout * 1000;
    const result = await byKeyword.learn({ user, turnsPerCall, timeoutMs, onProgress: progressBar("Reading") });
    stopProgress();
    await (flags.json ? printJson(result) : print(describe(result)));
    if (result.calls === 0) note((await unknownUser(memory, user)) ?? "There is no new turn by a person to read.");
    await embedStored(memory, user);
  });
}

export const learnCommand = (): Command =>
  withModelOptions(withUserOptions(new Command("learn")))
    .description("have a language model read the turns not yet read, and store the facts that they state")
    .addOption(
      new Option("--llm-url <url>", "an OpenAI-compatible API, such as http://localhost:11434/v1").env(
        "MEMLAB_LLM_URL",
      ),
    )
    .addOption(new Option("--llm <model>", "the model to ask there").env("MEMLAB_LLM"))
    .option("--turns-per-call <count>", "the most turns in one prompt (default: 20)", upTo(200))
    .option("--timeout <seconds>", "for each call, with its retries (default: 300)", upTo(86_400))
    .option("--json", "print the report as JSON")
    .addHelpText("after", KEY)
    .action(learn);
