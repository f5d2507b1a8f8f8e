import { digest, type Memory, timeOf, type Withdrawals } from "@agent-memlab/core";
import { contentOf } from "./support.ts";

type Fact = Pick<Memory, "text" | "key" | "speaker" | "sources">;

/** A model may bring a fact back under another key or in other words, but seldom both, and from other words too. */
const marksOf = ({ text, key, speaker, sources }: Fact): string[] =>
  [
    ["key", key],
    ["terms", speaker, ...contentOf(text).sort()],
    ["quote", sources?.[0]?.id, sources?.[0]?.quote],
  ].map((mark) => digest(JSON.stringify(mark)));

export const withdrawalsOf = (facts: readonly Fact[], time: number): Withdrawals =>
  Object.fromEntries(facts.flatMap(marksOf).map((mark) => [mark, time]));

/** What the person says after a fact was withdrawn is news, and may be learnt. */
export function isWithdrawn(fact: Fact, source: Memory, withdrawn: Withdrawals): boolean {
  const said = Math.min(timeOf(source), Date.parse(source.storedAt));
  return marksOf(fact).some((mark) => said <= (withdrawn[mark] ?? Number.NEGATIVE_INFINITY));
}
