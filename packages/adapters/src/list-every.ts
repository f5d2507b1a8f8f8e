import type { Memory } from "@agent-memlab/core";
import type { ListOptions, Memlab } from "@agent-memlab/pipeline";

type Lister = Pick<Memlab, "list">;
type Options = Pick<ListOptions, "user" | "filter" | "keyed" | "timeZone">;

/** In the order of first storing, with one page in memory at a time. */
export async function* pagesOf(memory: Lister, options: Options): AsyncGenerator<Memory[]> {
  let cursor: string | undefined;
  do {
    const page = await memory.list({ ...options, cursor });
    yield page.memories;
    cursor = page.cursor;
  } while (cursor !== undefined);
}

export async function listEvery(memory: Lister, options: Options): Promise<Memory[]> {
  const all: Memory[] = [];
  for await (const page of pagesOf(memory, options)) all.push(...page);
  return all;
}
