import { markdownTable } from "markdown-table";
import type { Group, Report } from "./report.ts";
import { CAVEAT, counted, DIFFERENCE_HEADINGS, describeRun, differenceRow, RULE, scoreRows, whole } from "./wording.ts";

/** A name from a user's file can neither start a line, nor end a cell, nor drive the terminal. */
const inert = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").replaceAll("|", "\\|");

/** Aligned for a terminal, and valid Markdown. The first column holds names and the rest hold figures. */
export const textTable = (rows: string[][]): string =>
  markdownTable(
    rows.map((row) => row.map(inert)),
    { align: rows[0]!.map((_, column) => (column === 0 ? "l" : "r")) },
  );

/** The categories come first, so that the overall figures are what stays on the screen. */
export function renderTable(report: Report): string {
  const section = (group: Group): string[] => [
    `## ${inert(group.name)} (${counted(group.questions, "question")})`,
    textTable(scoreRows(report, group)),
  ];
  const allowed = report.budgets.map((budget) => whole(budget.meanTokens)).join(" / ");
  return [
    `# Evidence recall (%) on ${inert(report.dataset.name)}`,
    inert(describeRun(report)),
    ...report.categories.flatMap(section),
    ...section(report.overall),
    `Tokens allowed: ${allowed}.`,
    "## Paired differences, overall",
    textTable([DIFFERENCE_HEADINGS, ...report.overall.differences.map(differenceRow)]),
    `${RULE}\n${CAVEAT}`,
  ].join("\n\n");
}
