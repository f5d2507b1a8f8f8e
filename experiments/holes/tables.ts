import { mean, textTable } from "@agent-memlab/eval";
import { ARMS, type Arm, BLOCK_SIZE, BUDGET, CONTRASTS, type Contrast, STRETCH } from "./design.ts";
import { column, compare, F1, JUDGED, LOG_PROBABILITY, type Measure, RECALL, TOKENS } from "./measures.ts";
import type { Results, Scored } from "./scores.ts";

const ALL_ARMS = Object.keys(ARMS) as Arm[];

const signed = (value: number, { digits }: Measure): string => `${value > 0 ? "+" : ""}${value.toFixed(digits)}`;

function meansTable(scores: readonly Scored[]): string {
  const measures = [RECALL, F1, LOG_PROBABILITY, TOKENS];
  const row = (arm: Arm): string[] => [
    ARMS[arm],
    ...measures.map((measure) => mean(column(scores, arm, measure)).toFixed(measure.digits)),
  ];
  return textTable([["arm", ...measures.map((measure) => measure.name)], ...ALL_ARMS.map(row)]);
}

const CONTRAST_HEADINGS = [
  "comparison",
  "measure",
  "difference",
  "95% interval",
  "wins / losses",
  "support",
  "verdict",
];

function contrastRows(scores: readonly Scored[], contrast: Contrast): string[][] {
  return JUDGED.map((measure, index) => {
    const { difference, interval, wins, losses, support, verdict } = compare(scores, contrast, measure);
    return [
      index === 0 ? contrast.label : "",
      measure.name,
      signed(difference, measure),
      interval.map((end) => signed(end, measure)).join(" to "),
      `${wins} / ${losses}`,
      // Rounded down, so that a near miss is not printed as 90%.
      `${Math.floor(100 * support + 1e-9)}%`,
      verdict,
    ];
  });
}

const contrastTable = (scores: readonly Scored[], contrasts: readonly Contrast[]): string =>
  textTable([CONTRAST_HEADINGS, ...contrasts.flatMap((contrast) => contrastRows(scores, contrast))]);

/** Not in the plan: this split was chosen after the overall result was known. */
function datesTable(scores: readonly Scored[]): string {
  const groups = {
    temporal: scores.filter(({ kind }) => kind === "temporal"),
    other: scores.filter(({ kind }) => kind !== "temporal"),
  };
  const rows = Object.entries(groups)
    .filter(([, group]) => group.length > 0)
    .flatMap(([name, group]) =>
      contrastRows(group, {
        label: `no dates − dates, ${group.length} ${name}`,
        arm: "noDates",
        baseline: "timeOrder",
      }),
    );
  return textTable([CONTRAST_HEADINGS, ...rows]);
}

function describeRepeat({ scores, repeat }: Results): string {
  const pairs = repeat.flatMap((again, index) => ALL_ARMS.map((arm) => [scores[index]!.arms[arm], again.arms[arm]]));
  const changed = pairs.filter(([first, second]) => JUDGED.some(({ of }) => of(first!) !== of(second!)));
  return `Running ${repeat.length} questions again changed ${changed.length} of their ${pairs.length} readings.`;
}

function describeRun(scores: readonly Scored[]): string {
  const kinds = [...new Set(scores.map(({ kind }) => kind))].sort();
  const counts = kinds.map((kind) => `${scores.filter((scored) => scored.kind === kind).length} ${kind}`);
  const share = (100 * BUDGET) / STRETCH;
  return [
    `${scores.length} questions: ${counts.join(", ")}.`,
    `The budget is ${BUDGET} tokens, ${share}% of a stretch of ${STRETCH}, in blocks of ${BLOCK_SIZE}.`,
  ].join("\n");
}

/** The experiment's results as Markdown, by section. */
export function tables(results: Results): Record<string, string> {
  const { scores } = results;
  return {
    "Every arm": `${describeRun(scores)}\n\n${meansTable(scores)}`,
    "The noise floor": `${describeRepeat(results)}\n\n${contrastTable(scores, CONTRASTS.noise)}`,
    "Holes against re-packed": contrastTable(scores, CONTRASTS.repacking),
    "What selection is worth": contrastTable(scores, CONTRASTS.selection),
    "Three explanations": contrastTable(scores, CONTRASTS.explanations),
    "What memlab controls": contrastTable(scores, CONTRASTS.layout),
    "Dates by kind of question": datesTable(scores),
  };
}
