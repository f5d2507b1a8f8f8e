// The entry points that need nothing native and nothing of Node's. So this file imports nothing of Node's either.
import { pack } from "agent-memlab/assemble";
import { defaultLayout } from "agent-memlab/format";
import { openaiChat, packHistory } from "agent-memlab/history";
import { bm25Ranker } from "agent-memlab/retrieve";

export async function packBoth() {
  const chat = Array.from({ length: 99 }, (_, turn) => ({
    role: turn % 2 ? "assistant" : "user",
    content: `Turn ${turn}`,
  }));
  const { messages, tokens } = await packHistory(chat, { budget: 100, format: openaiChat });
  if (tokens > 100 || messages.length === chat.length || messages.at(-1) !== chat.at(-1)) {
    throw new Error(`packHistory kept ${messages.length} messages, in ${tokens} tokens.`);
  }
  const notes = ["I joined Calico", "We adopted a greyhound", "The boiler leaks"].map((text) => ({ id: text, text }));
  return pack(bm25Ranker(notes)("greyhound"), { budget: 50, layout: defaultLayout() }).text;
}
