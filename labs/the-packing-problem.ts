// Two packing policies sit one exam: npx tsx labs/the-packing-problem.ts
import { type Hit, type Packed, type PackOptions, pack } from "agent-memlab/assemble";
import { roughTokens } from "agent-memlab/format";
import {
  BUDGETS,
  cheapestPass,
  type Fact,
  idsOf,
  LONG_HEADER,
  layout,
  merged,
  passes,
  sortedByScore,
  withoutPadding,
} from "./support/exam.ts";
import { fenced, section, spans, table } from "./support/print.ts";

type Policy = Pick<PackOptions<Fact>, "policy" | "reserve">;

const scoreOrder: Policy = { policy: "score-order" };
const paddingLast: Policy = { policy: "padding-last" };
const reservation: Policy = { reserve: true };

const packed = (hits: Hit<Fact>[], budget: number, policy: Policy): Packed<Fact> =>
  pack(hits, { budget, layout, ...policy });

/** The budgets at which a policy keeps other memories than score order does. */
function differences(hits: Hit<Fact>[], policy: Policy): string {
  const keeps = (budget: number, by: Policy): string =>
    idsOf(packed(hits, budget, by))
      .sort()
      .join();
  return spans(BUDGETS.filter((budget) => keeps(budget, policy) !== keeps(budget, scoreOrder)));
}

const headerPrice = roughTokens(LONG_HEADER);
section(
  "The hits",
  table(
    ["Score", "Sub-question", "Memory", "Tokens", "Needed"],
    merged.map(({ score, query, memory }) => [
      score,
      query,
      memory.text,
      layout.price(memory, []) - headerPrice,
      memory.needed ? "yes" : "no: padding",
    ]),
  ),
  `The header costs ${headerPrice} tokens.`,
);

const verdict = (budget: number, policy: Policy): string => (passes(packed(merged, budget, policy)) ? "PASS" : "fail");
const cheapest = (hits: Hit<Fact>[], policy: Policy): number => cheapestPass(hits, { layout, ...policy });
section(
  "The budgets",
  table(
    ["Budget", "Score order", "Padding last"],
    [80, 77, 70, 60].map((budget) => [budget, verdict(budget, scoreOrder), verdict(budget, paddingLast)]),
  ),
  "At 70, score order gives:",
  fenced(packed(merged, 70, scoreOrder).text),
);

section(
  "Every budget",
  `Of all budgets from ${spans(BUDGETS)}:`,
  table(
    ["Packer", "Cheapest pass", "Differs from score order at"],
    [
      ["score order", cheapest(merged, scoreOrder), ""],
      ["padding last", cheapest(merged, paddingLast), differences(merged, paddingLast)],
      ["reservation", cheapest(merged, reservation), differences(merged, reservation)],
      ["an oracle that drops the padding", cheapest(withoutPadding, scoreOrder), ""],
    ],
  ),
);

const hasEmployer = (budget: number, policy: Policy): boolean =>
  idsOf(packed(sortedByScore, budget, policy)).includes("employer");
const rescued = BUDGETS.filter((budget) => hasEmployer(budget, reservation) && !hasEmployer(budget, scoreOrder));
const keptAt52 = (hits: Hit<Fact>[]): string[] =>
  [scoreOrder, reservation].map((policy) => idsOf(packed(hits, 52, policy)).join(", "));
section(
  "Stretch: a plain sort for the merge",
  table(
    ["Kept at 52", "Reservation off", "Reservation on"],
    [
      ["interleaved merge", ...keptAt52(merged)],
      ["plain sort", ...keptAt52(sortedByScore)],
    ],
  ),
  `Behind a plain sort the cheapest pass is ${cheapest(sortedByScore, scoreOrder)}. ` +
    `The employer is kept only with reservation on at budgets ${spans(rescued)}.`,
);
