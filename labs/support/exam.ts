// One compound question and five hits: a case small enough for paper. The scores are given, and all else is computed.
import { type Hit, type Packed, type PackOptions, pack } from "agent-memlab/assemble";
import { defaultLayout, type LayoutOptions, roughTokens } from "agent-memlab/format";
import { interleave } from "agent-memlab/retrieve";
import { range } from "./numbers.ts";

export type Fact = { id: string; text: string; at: string; needed: boolean; pinned?: boolean };

function hit(query: string, score: number, id: string, at: string, text: string): Hit<Fact> {
  return { query, score, memory: { id, text, at, needed: id !== "title" } };
}

/** One ranked list for each sub-question. */
const lists = [
  [
    hit("work", 2.562, "employer", "2025-03-02", "Priya works at Calico Systems"),
    hit("work", 2.415, "title", "2025-03-09", "Priya is a staff engineer"),
  ],
  [
    hit("eat", 2.899, "meat", "2024-06-14", "Priya does not eat meat"),
    hit("eat", 2.605, "fish", "2024-09-21", "Priya eats fish"),
    hit("eat", 2.383, "gluten", "2025-01-18", "Priya has a gluten intolerance"),
  ],
];

export const merged = interleave(lists);
export const sortedByScore = lists.flat().sort((a, b) => b.score - a.score);
/** What an oracle would pass on, knowing which facts the answer needs. */
export const withoutPadding = merged.filter((hit) => hit.memory.needed);

export const LONG_HEADER =
  "The notes below were recalled from earlier conversations with this user. Any of them may have gone out of date since.";

export const paperLayout = (options: LayoutOptions = {}): ReturnType<typeof defaultLayout> =>
  defaultLayout({ header: LONG_HEADER, dates: "full", tokenizer: roughTokens, ...options });

export const layout = paperLayout();

/** From nothing to more than everything costs. */
export const BUDGETS = range(0, 100);

export const idsOf = ({ kept }: Packed<Fact>): string[] => kept.map((hit) => hit.memory.id);

export const passes = ({ text }: Packed<Fact>): boolean =>
  withoutPadding.every((hit) => text.includes(hit.memory.text));

export const cheapestPass = (hits: readonly Hit<Fact>[], options: Omit<PackOptions<Fact>, "budget">): number =>
  BUDGETS.find((budget) => passes(pack(hits, { budget, ...options })))!;
