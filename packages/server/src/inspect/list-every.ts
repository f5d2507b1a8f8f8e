import type { Memory } from "@agent-memlab/core";
import type { ListOptions, Memlab } from "@agent-memlab/pipeline";

/** Every page, in the order of first storing. */
export async function listEvery(
  memory: Memlab,
  options: Pick<ListOptions, "user" | "filter" | "keyed">,
): Promise<Memory[]> {
  const all: Memory[] = [];
  let cursor: string | undefined;
  do {
    const page = await memory.list({ ...options, cursor });
    all.push(...page.memories);
    cursor = page.cursor;
  } while (cursor !== undefined);
  return all;
}
