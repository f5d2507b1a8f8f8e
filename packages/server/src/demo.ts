import type { Memlab } from "@agent-memlab/pipeline";

export async function fillDemo(memory: Memlab): Promise<void> {
  await memory.import("examples/conversation.jsonl", { user: "priya" });
}
