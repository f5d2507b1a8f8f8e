// Never run. It is compiled against the built declarations, with each major of `ai`.
import type { Memlab } from "agent-memlab";
import { memoryMiddleware, memoryTools } from "agent-memlab/ai-sdk";
import { aiSdkMessages, claudeTokens, packHistory } from "agent-memlab/history";
import { generateText, type LanguageModel, type ModelMessage, wrapLanguageModel } from "ai";

export async function chat(
  memory: Memlab,
  inner: Parameters<typeof wrapLanguageModel>[0]["model"],
  history: ModelMessage[],
): Promise<void> {
  const middleware = memoryMiddleware({
    memory,
    user: "ann",
    session: "s1",
    budget: 8000,
    tokenizer: claudeTokens,
    pin: [(message) => message.role === "system"],
    // @ts-expect-error: the SDK's type flows through, and has not decayed to any.
    onPrepare: ({ messages }) => messages[0]?.role === "developer",
  });
  const model: LanguageModel = wrapLanguageModel({ model: inner, middleware });
  const { messages } = await packHistory(history, { budget: 8000, format: aiSdkMessages });
  await generateText({ model, messages, tools: memoryTools({ memory, user: "ann" }) });
}
