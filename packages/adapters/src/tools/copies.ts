import { analyse, fold, type Memory } from "@agent-memlab/core";
import type { ListOptions, Memlab } from "@agent-memlab/pipeline";
import { pagesOf } from "../list-every.ts";

/** Equal for two memories in which one speaker says the same, apart from case, spacing and the final stop. */
const wordingOf = ({ speaker = "", text }: Memory): string =>
  `${speaker}\n${fold(text)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.!。]$/, "")}`;

/** A "Yes" in a conversation means something else each time it is said. */
const isShortReply = ({ session, text }: Memory): boolean => session !== undefined && analyse(text).length <= 1;

/**
 * Groups each of `found` with its copies, itself first. A recall cannot supply them: it ranks repeats last, and hides
 * a key's earlier values, which are current again once the latest is forgotten.
 */
export async function withCopies(
  memory: Pick<Memlab, "list">,
  found: readonly Memory[],
  scope: Pick<ListOptions, "user" | "filter" | "timeZone">,
): Promise<Memory[][]> {
  const groups = new Map<string, Memory[]>();
  for (const one of found) {
    const name = isShortReply(one) ? JSON.stringify(one.id) : wordingOf(one);
    if (!groups.has(name)) groups.set(name, [one]);
  }
  const seen = new Set([...groups.values()].map(([first]) => first!.id));
  for await (const page of pagesOf(memory, scope)) {
    for (const copy of page) if (!seen.has(copy.id)) groups.get(wordingOf(copy))?.push(copy);
  }
  return [...groups.values()];
}
