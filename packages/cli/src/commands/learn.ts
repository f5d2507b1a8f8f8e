import type { LearnResult } from "@agent-memlab/pipeline";
import { Command } from "commander";
import { embedStored } from "../embed-stored.ts";
import { extractFor, NO_LLM, withLlmOptions } from "../llm.ts";
import { withMemory } from "../open.ts";
import { atMost, positiveNumber, type UserFlags, withModelOptions, withUserOptions } from "../options.ts";
import { progressBar, stopProgress } from "../progress.ts";
import { setupFor } from "../setup.ts";
import { counted, note, onInterrupt, print, printJson, table } from "../terminal.ts";
import { unknownUser } from "../unknown-user.ts";

type Flags = UserFlags & { turnsPerCall?: number; timeout?: number; json?: boolean };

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

async function learn(flags: Flags, command: Command): Promise<void> {
  const { user, turnsPerCall, timeout } = flags;
  const setup = await setupFor(command);
  const extract = await extractFor(command, setup.options.extract);
  if (!extract) command.error(`error: learn needs a language model. ${NO_LLM}`);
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
  withLlmOptions(withModelOptions(withUserOptions(new Command("learn"))))
    .description("have a language model read the turns not yet read, and store the facts that they state")
    .option("--turns-per-call <count>", "the most turns in one prompt (default: 20)", atMost(200, positiveNumber))
    .option("--timeout <seconds>", "for each call, with its retries (default: 300)", atMost(86_400, positiveNumber))
    .option("--json", "print the report as JSON")
    .addHelpText("after", KEY)
    .action(learn);
