import { chart } from "./chart.ts";
import { type Markup, markup } from "./markup.ts";
import type { Report } from "./report.ts";
import { counted } from "./wording.ts";

const FRAME = { width: 820, height: 320, labelled: true };
const TITLE_HEIGHT = 44;
const PANEL_HEIGHT = TITLE_HEIGHT + FRAME.height + 8;

/** An SVG file with one chart for each report. It brings its own background, so it reads on a dark page too. */
export function renderCurves(reports: readonly Report[]): string {
  const panel = ({ dataset, budgets, overall }: Report, index: number): Markup => markup`
<svg x="12" y="${index * PANEL_HEIGHT}" width="${FRAME.width}" height="${PANEL_HEIGHT}">
<text x="6" y="30" font-size="15" fill="currentColor"><tspan font-weight="700">${dataset.name}</tspan>: evidence recall
  against budget, ${counted(dataset.questions, "question")}</text>
<svg y="${TITLE_HEIGHT}" height="${FRAME.height}">${chart(budgets, overall, FRAME)}</svg>
</svg>`;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${FRAME.width + 24} ${reports.length * PANEL_HEIGHT}"
  color="#1d2129" font-family="system-ui, sans-serif">
<rect width="100%" height="100%" rx="10" fill="#fff"/>${reports.map(panel)}
</svg>
`.source;
}
