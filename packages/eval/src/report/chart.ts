import { MEMLAB, NEWEST_FIRST, ORACLE } from "../arms/arm.ts";
import { type Markup, markup } from "./markup.ts";
import type { ArmScores, Group, Report } from "./report.ts";
import { percent, whole } from "./wording.ts";

export type Frame = { width: number; height: number; labelled: boolean };

const MARGIN = { top: 14, left: 42, bottom: 26 };
const LABEL_HEIGHT = 16;
const LABEL_LENGTH = 16;

// From Okabe and Ito's palette, which stays distinct under colour blindness.
const PALETTE = ["#56b4e9", "#009e73", "#e69f00", "#cc79a7", "#0072b2"];
const FIXED_COLOURS = new Map([
  [MEMLAB, "#d55e00"],
  [NEWEST_FIRST, "#8b929c"],
  [ORACLE, "currentColor"],
]);

export function colourOf(arm: string, { arms }: Group): string {
  const place = arms.filter((other) => !FIXED_COLOURS.has(other.arm)).findIndex((other) => other.arm === arm);
  return FIXED_COLOURS.get(arm) ?? PALETTE[place] ?? `hsl(${(place * 137) % 360} 55% 55%)`;
}

/** Moves labels apart, keeping their order, so that none covers another or drops below `floor`. */
function spread(wanted: number[], floor: number): number[] {
  const order = [...wanted.keys()].sort((a, b) => wanted[a]! - wanted[b]!);
  const placed = [...wanted];
  let above = Number.NEGATIVE_INFINITY;
  for (const [rank, label] of order.entries()) {
    const lowest = floor - LABEL_HEIGHT * (order.length - 1 - rank);
    above = placed[label] = Math.min(lowest, Math.max(wanted[label]!, above + LABEL_HEIGHT));
  }
  return placed;
}

/** Recall against budget, on a log scale, with a curve for each arm. `labelled` names each curve at its end. */
export function chart(budgets: Report["budgets"], group: Group, { width, height, labelled }: Frame): Markup {
  const right = width - (labelled ? 170 : 34);
  const bottom = height - MARGIN.bottom - (labelled ? 18 : 0);
  const logs = budgets.map((budget) => Math.log(1 + budget.meanTokens));
  const span = logs.at(-1)! - logs[0]!;
  const xs = logs.map((log) => Math.round(right - (right - MARGIN.left) * (span && (logs.at(-1)! - log) / span)));
  const y = (recall: number): number => Math.round(10 * (bottom - recall * (bottom - MARGIN.top))) / 10;

  const grid = [0, 0.25, 0.5, 0.75, 1].map(
    (recall) => markup`
  <path d="M${MARGIN.left} ${y(recall)}H${right}" stroke="currentColor" opacity=".12"/>
  <text x="${MARGIN.left - 8}" y="${y(recall) + 4}" text-anchor="end" opacity=".7">${100 * recall}%</text>`,
  );
  const ticks = budgets.map(({ label, meanTokens }, index) => {
    const inTokens = labelled && label.endsWith("%") && `${whole(meanTokens)} tokens`;
    return markup`
  <text x="${xs[index]}" y="${bottom + 20}" text-anchor="middle">${label}</text>
  <text x="${xs[index]}" y="${bottom + 36}" text-anchor="middle" opacity=".7" font-size="11">${inTokens}</text>`;
  });

  const curve = ({ arm, recall }: ArmScores): Markup => {
    const colour = colourOf(arm, group);
    const points = recall.map((value, index) => `${xs[index]},${y(value)}`).join(" ");
    const dots = recall.map(
      (value, index) => markup`
  <circle cx="${xs[index]}" cy="${y(value)}" r="3" fill="${colour}"><title>${arm}: ${percent(value)}%</title></circle>`,
    );
    return markup`
  <polyline points="${points}" fill="none" stroke="${colour}" stroke-width="${arm === MEMLAB ? 3 : 1.75}"
    stroke-linejoin="round" stroke-dasharray="${arm === ORACLE ? "5 4" : "none"}"/>${dots}`;
  };

  const heights = spread(
    group.arms.map(({ recall }) => y(recall.at(-1)!)),
    bottom,
  );
  const labels = group.arms.map(({ arm, recall }, index) => {
    const name = arm.length > LABEL_LENGTH ? `${arm.slice(0, LABEL_LENGTH - 1).toWellFormed()}…` : arm;
    return markup`
  <circle cx="${right + 18}" cy="${heights[index]}" r="4" fill="${colourOf(arm, group)}"/>
  <text x="${right + 28}" y="${heights[index]! + 4}" font-weight="${arm === MEMLAB ? 700 : 400}">${name} <tspan
    opacity=".7">${percent(recall.at(-1)!)}</tspan></text>`;
  });

  return markup`<svg class="chart" viewBox="0 0 ${width} ${height}" role="img" fill="currentColor" font-size="12"
  aria-label="Evidence recall against budget: ${group.name}">${grid}${ticks}${group.arms.map(curve)}${labelled && labels}
</svg>`;
}
