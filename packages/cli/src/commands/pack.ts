import type { Format, PackedHistory, Pin } from "@agent-memlab/history";
import { Command, InvalidArgumentError, Option } from "commander";
import { withEmbedder } from "../open.ts";
import { configOption, modelFolderOption, modelOption, wholeNumber } from "../options.ts";
import { setupFor } from "../setup.ts";
import { counted, oneLine, print, printJson, table } from "../terminal.ts";

const FORMATS = {
  "openai-chat": "openaiChat",
  "openai-responses": "openaiResponses",
  anthropic: "anthropicMessages",
  gemini: "geminiContents",
  "ai-sdk": "aiSdkMessages",
  "openai-agents": "openaiAgents",
  langchain: "langchainMessages",
} as const;

const STRATEGIES = ["recency", "first-fit", "semantic-dedup"] as const;

type Flags = {
  budget: number;
  reserve: number;
  format?: keyof typeof FORMATS;
  strategy: (typeof STRATEGIES)[number];
  pin?: Pin[];
  json?: boolean;
};

type Reason = (PackedHistory<object>["dropped"] | PackedHistory<object>["changed"])[number]["reason"];

const WHY: Record<Reason, string> = {
  "no-room": "no room",
  summarised: "summarised",
  duplicate: "repeats an earlier turn",
  repair: "invalid as given",
  shortened: "result shortened",
  "stale-thinking": "stale thinking",
};

function pins(value: string, earlier: Pin[] = []): Pin[] {
  const parsed = value.split(",").map((typed): Pin => {
    const pin = typed.trim().replace("-user", "_user");
    if (pin === "system" || pin === "first_user" || pin === "last_user") return pin;
    if (/^-?\d{1,9}$/.test(pin)) return Number(pin);
    throw new InvalidArgumentError("Give system, first_user, last_user or the index of a message.");
  });
  return [...earlier, ...parsed];
}

function describe(
  messages: object[],
  packed: PackedHistory<object>,
  format: Format,
  { budget, reserve }: Flags,
): string {
  const outcomes = new Map([
    ...packed.dropped.map(({ index, reason }) => [index, `dropped: ${WHY[reason]}`] as const),
    ...packed.changed.map(({ index, reason }) => [index, `changed: ${WHY[reason]}`] as const),
  ]);
  const rows = messages.map((message, index) => {
    const { role, parts } = format.read(message)!;
    const preview = parts.map(({ kind, texts }) => [...(kind === "text" ? [] : [`[${kind}]`]), ...texts].join(" "));
    return [String(index), role, outcomes.get(index) ?? "kept", oneLine(preview.join(" "), 60)];
  });
  const kept = `Kept ${packed.messages.length} of ${counted(messages.length, "message")} (${format.name})`;
  const reserved = reserve > 0 ? `, with ${reserve} reserved` : "";
  return `${table([["#", "role", "outcome", "content"], ...rows])}\n\n${kept}: ${packed.tokens} of ${budget} tokens${reserved}.`;
}

async function pack(file: string, flags: Flags, command: Command): Promise<void> {
  const history = await import("@agent-memlab/history");
  const { MemlabError } = await import("@agent-memlab/core");
  const { messages, system, tools } = await (await import("../saved-request.ts")).readSavedRequest(file);
  const format = flags.format ? history[FORMATS[flags.format]] : history.detectFormat(messages);
  if (!format) {
    const expected = "a JSON array of messages, one message a line, or a request with messages, input or contents";
    throw new MemlabError("FORMAT_UNKNOWN", `${file} holds no chat history. Give ${expected}.`, { file });
  }

  const setup = await setupFor(command);
  const needsVectors = flags.strategy === "semantic-dedup";
  await withEmbedder({ ...setup, keywordOnly: !needsVectors }, async (embedder) => {
    if (needsVectors && !embedder)
      command.error(`error: semantic-dedup needs an embedder, and ${setup.config} has none.`);
    const byAge = flags.strategy === "first-fit" ? history.firstFit() : history.recency();
    const strategy = embedder ? history.semanticDedup(embedder) : byAge;
    const { budget, reserve, pin } = flags;
    const options = { budget, reserve, pin, format, strategy, system, tools, tokenizer: setup.options.tokenizer };
    const packed = await history.packHistory(messages, options);
    if (!flags.json) return await print(describe(messages, packed, format, flags));
    const dropped = packed.dropped.map(({ index, reason }) => ({ index, reason }));
    await printJson({ messages: packed.messages, tokens: packed.tokens, dropped, changed: packed.changed });
  });
}

export const packCommand = (): Command =>
  new Command("pack")
    .description("fit a chat history into a budget, and show what went and why")
    .argument("<file>", "messages or a whole request, as JSON or JSON Lines; - reads standard input")
    .requiredOption("--budget <tokens>", "for the whole request", wholeNumber)
    .option("--reserve <tokens>", "leave this many free for the reply", wholeNumber, 0)
    .addOption(new Option("--format <name>", "recognised from the messages by default").choices(Object.keys(FORMATS)))
    .addOption(new Option("--strategy <name>", "what to keep").choices(STRATEGIES).default("recency"))
    .option("--pin <pins>", "system, first_user, last_user or an index (default: system,last_user)", pins)
    .addOption(modelOption())
    .addOption(modelFolderOption())
    .addOption(configOption())
    .option("--json", "print the packed messages and the report as JSON")
    .action(pack);
