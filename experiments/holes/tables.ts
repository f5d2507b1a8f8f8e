import { mean, textTable } from "@agent-memlab/eval";
import { ALL_ARMS, ARMS, type Arm, BLOCK_SIZE, BUDGET, BY_KIND, CONTRASTS, type Contrast, STRETCH } from "./design.ts";
import {
  column,
  comparable,
  compare,
  F1,
  isComplete,
  JUDGED,
  LOG_PROBABILITY,
  type Measure,
  RECALL,
  TOKENS,
} from "./measures.ts";
import type { Results, Scored } from "./scores.ts";

const signed = (value: number, { digits }: Measure): string => `${value > 0 ? "+" : ""}${value.toFixed(digits)}`;

function meansTable(scores: readonly Scored[]): string {
  const measures = [RECALL, F1, LOG_PROBABILITY, TOKENS];
  const row = (arm: Arm): string[] => [
    ARMS[arm],
    ...measures.map((measure) => mean(column(scores, arm, measure)).toFixed(measure.digits)),
  ];
  const arms = ALL_ARMS.filter((arm) => isComplete(scores, arm));
  return textTable([["arm", ...measures.map((measure) => measure.name)], ...arms.map(row)]);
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
  textTable([
    CONTRAST_HEADINGS,
    ...comparable(scores, contrasts).flatMap((contrast) => contrastRows(scores, contrast)),
  ]);

type Group = { name: string; scores: Scored[] };

const byKind = (scores: readonly Scored[], nameOf = (kind: string): string => kind): Group[] =>
  [...new Set(scores.map(({ kind }) => nameOf(kind)))]
    .map((name) => ({ name, scores: scores.filter(({ kind }) => nameOf(kind) === name) }))
    .sort((a, b) => b.scores.length - a.scores.length);

const sizeAndName = ({ name, scores }: Group): string => `${scores.length} ${name}`;

function groupsTable(groups: readonly Group[], contrasts: readonly Contrast[]): string {
  const rowsOf = (group: Group): string[][] =>
    contrasts.flatMap((contrast) =>
      contrastRows(group.scores, { ...contrast, label: `${sizeAndName(group)}, ${contrast.label}` }),
    );
  return textTable([CONTRAST_HEADINGS, ...groups.flatMap(rowsOf)]);
}

/** Not in the plan: this split was chosen after the overall result was known. */
function datesTable(scores: readonly Scored[]): string {
  const groups = byKind(scores, (kind) => (kind === "temporal" ? kind : "other"));
  const withoutDates = CONTRASTS.layout.filter(({ arm }) => arm === "noDates");
  return groupsTable(groups, withoutDates);
}

function describeRepeat({ scores, repeat }: Results): string {
  const pairs = repeat
    .flatMap((again, index) => ALL_ARMS.map((arm) => [scores[index]!.arms[arm], again.arms[arm]]))
    .filter(([first, second]) => first && second);
  const changed = pairs.filter(([first, second]) => JUDGED.some(({ of }) => of(first!) !== of(second!)));
  return `Running ${repeat.length} questions again changed ${changed.length} of their ${pairs.length} readings.`;
}

function describeRun(scores: readonly Scored[]): string {
  const share = (100 * BUDGET) / STRETCH;
  return [
    `${scores.length} questions: ${byKind(scores).map(sizeAndName).join(", ")}.`,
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
    "Holes by kind of question": groupsTable(byKind(scores), BY_KIND),
    "What selection is worth": contrastTable(scores, CONTRASTS.selection),
    ...(isComplete(scores, "whole") && { "A part against the whole": contrastTable(scores, CONTRASTS.whole) }),
    "Three explanations": contrastTable(scores, CONTRASTS.explanations),
    "What memlab controls": contrastTable(scores, CONTRASTS.layout),
    "Dates by kind of question": datesTable(scores),
  };
}
