import type { Comparison } from "agent-memlab/eval";
import { scaleLinear } from "d3-scale";
import { CONTRASTS, type Contrast } from "./design.ts";
import { comparable, compare, JUDGED, type Measure } from "./measures.ts";
import type { Scored } from "./scores.ts";

const LABELS_WIDTH = 220;
const PANEL_WIDTH = 260;
const MARGIN = 24;
const TOP = 52;
const ROW_HEIGHT = 22;
const COLOURS = { better: "#0072b2", worse: "#d55e00", "not conclusive": "#767676" };

/** An empty row parts one group from the next. */
type Row = Contrast | undefined;

const rowsOf = (scores: readonly Scored[]): Row[] =>
  Object.values(CONTRASTS)
    .map((group) => comparable(scores, group))
    .flatMap((group) => (group.length > 0 ? [...group, undefined] : []));

const yOf = (row: number): number => TOP + row * ROW_HEIGHT;
const bottomOf = (rows: readonly Row[]): number => yOf(rows.length - 1);

function mark({ difference, interval, verdict }: Comparison, x: (value: number) => number, y: number): string {
  const fill = verdict === "not conclusive" ? "white" : COLOURS[verdict];
  return `<g stroke="${COLOURS[verdict]}" stroke-width="2">
<path d="M${x(interval[0])} ${y}H${x(interval[1])}"/><circle cx="${x(difference)}" cy="${y}" r="4" fill="${fill}"/></g>\n`;
}

function panel(scores: readonly Scored[], rows: readonly Row[], measure: Measure, left: number): string {
  const bottom = bottomOf(rows);
  const comparisons = rows.map((contrast) => contrast && compare(scores, contrast, measure));
  const ends = comparisons.flatMap((comparison) => comparison?.interval ?? []);
  const x = scaleLinear()
    .domain([Math.min(0, ...ends), Math.max(0, ...ends)])
    .rangeRound([left, left + PANEL_WIDTH])
    .nice();
  const marks = comparisons.map((comparison, row) => (comparison ? mark(comparison, x, yOf(row)) : ""));
  const gridline = (tick: number): string =>
    `<path d="M${x(tick)} ${TOP - 14}V${bottom}" stroke="${tick === 0 ? "#333" : "#e4e4e4"}"/>
<text x="${x(tick)}" y="${bottom + 16}" text-anchor="middle">${tick}</text>\n`;

  return `<text x="${left + PANEL_WIDTH / 2}" y="24" text-anchor="middle" font-weight="bold">Difference in ${measure.name}</text>
${x.ticks(5).map(gridline).join("")}${marks.join("")}`;
}

/** Every planned difference with its interval, as SVG, in one panel for each measure. */
export function chart(scores: readonly Scored[]): string {
  const rows = rowsOf(scores);
  const leftOf = (index: number): number => LABELS_WIDTH + MARGIN + index * (PANEL_WIDTH + 2 * MARGIN);
  const [width, height] = [leftOf(JUDGED.length) - MARGIN, bottomOf(rows) + 56];
  const label = (contrast: Row, row: number): string =>
    contrast ? `<text x="${LABELS_WIDTH}" y="${yOf(row) + 4}" text-anchor="end">${contrast.label}</text>\n` : "";
  const caption = `${scores.length} paired questions. Lines are 95% intervals. A hollow point is not conclusive.`;

  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="#222">
<title>Paired differences between the arms</title>
<rect width="100%" height="100%" fill="white"/>
${rows.map(label).join("")}${JUDGED.map((measure, index) => panel(scores, rows, measure, leftOf(index))).join("")}
<text x="${leftOf(0)}" y="${height - 14}" fill="#555">${caption}</text>
</svg>\n`;
}
