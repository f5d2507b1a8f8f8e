import type { Extract } from "@agent-memlab/extract";
import { type Command, Option } from "commander";

type LlmFlags = { llmUrl?: string; llm?: string };

export const NO_LLM = "Give both --llm-url and --llm, or a --config file that exports extract.";

export const withLlmOptions = (command: Command): Command =>
  command
    .addOption(
      new Option("--llm-url <url>", "an OpenAI-compatible API, such as http://localhost:11434/v1").env(
        "MEMLAB_LLM_URL",
      ),
    )
    .addOption(new Option("--llm <model>", "the model to ask there").env("MEMLAB_LLM"));

/** The flags' language model, or else the configuration file's. */
export async function extractFor(command: Command, configured: Extract | undefined): Promise<Extract | undefined> {
  const { llmUrl, llm } = command.opts<LlmFlags>();
  if (!llmUrl && !llm) return configured;
  if (!llmUrl || !llm) command.error(`error: ${command.name()} needs a language model. ${NO_LLM}`);
  const { chatCompletions } = await import("./chat-completions.ts");
  return chatCompletions({ url: llmUrl, model: llm, key: process.env.MEMLAB_LLM_KEY });
}
