import type { Hit, Item } from "@agent-memlab/core";
import { assertSame, assertThat } from "../../core/test/example.ts";

const rounded = (score: number): number => (typeof score === "number" ? Number(score.toPrecision(7)) : score);

/** The hits are these ids with these scores, best first. Ties may come in any order. */
export function assertScores(
  hits: readonly Hit<Item>[],
  expected: Map<string, number>,
  given: string,
  advice: string,
): void {
  const found = hits.map((hit) => hit.memory.id);
  const brief = (ids: string[]): string[] | string => (ids.length > 12 ? `${ids.length} hits` : ids.toSorted());
  assertSame({ given, expected: brief([...expected.keys()]), got: brief(found), advice });

  for (const [id, wanted] of expected) {
    const score = hits[found.indexOf(id)]?.score as number;
    const isClose = typeof score === "number" && Math.abs(score - wanted) <= 1e-6 * wanted;
    assertThat(isClose, { given, expected: `a score of ${rounded(wanted)} for "${id}"`, got: rounded(score), advice });
  }

  const isSorted = hits.every(({ score }, n) => n === 0 || score <= hits[n - 1]!.score + 1e-9);
  const got = hits.map(({ score }) => rounded(score));
  assertThat(isSorted, {
    given,
    expected: "the highest score first",
    got,
    advice: "Sort the hits by their new scores.",
  });
}
