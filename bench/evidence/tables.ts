import { DIFFERENCE_HEADINGS, differenceRow, type Group, percent, textTable } from "@agent-memlab/eval";
import { pairedBootstrap, type Report } from "agent-memlab/eval";

export type Section = {
  report: Report;
  /** The labels of the budgets that the tables give. The chart has them all. */
  tabulated: readonly string[];
  /** Whether the first table gives each category a column, in place of the overall figures. */
  byCategory: boolean;
};

type Column = { heading: string; cells: string[] };

const placeOf = ({ budgets }: Report, measure: string): number => budgets.findIndex(({ label }) => label === measure);
const armsOf = ({ overall }: Report): string[] => overall.arms.map(({ arm }) => arm);

/** "300 / 1000 tokens" or "2% / 8%". */
const budgetsOf = ({ tabulated }: Section): string => tabulated.join(" / ").replaceAll(" tokens /", " /");

/** One cell for each arm. */
const recallsIn = ({ report, tabulated }: Section, { arms }: Group): string[] =>
  arms.map(({ recall }) => tabulated.map((measure) => percent(recall[placeOf(report, measure)]!)).join(" / "));

function columnsOf(section: Section): Column[] {
  const { dataset, overall, categories } = section.report;
  const column = (name: string, group: Group): Column => ({
    heading: `${name}, ${budgetsOf(section)}`,
    cells: recallsIn(section, group),
  });
  if (section.byCategory && categories.length > 0) {
    return categories.map((group) => column(`${dataset.name}: ${group.name}`, group));
  }
  const topTen = { heading: "recall@10", cells: overall.arms.map(({ recallAt10 }) => percent(recallAt10)) };
  return [column(dataset.name, overall), topTen];
}

function overallTable(sections: Section[]): string {
  const columns = sections.flatMap(columnsOf);
  const rows = armsOf(sections[0]!.report).map((arm, row) => [arm, ...columns.map(({ cells }) => cells[row]!)]);
  return textTable([["arm", ...columns.map(({ heading }) => heading)], ...rows]);
}

function categoryTable(section: Section): string {
  const { report } = section;
  const row = (group: Group): string[] => [group.name, String(group.questions), ...recallsIn(section, group)];
  return textTable([["category", "questions", ...armsOf(report)], ...[...report.categories, report.overall].map(row)]);
}

/** The report pairs an added arm with memlab. Here memlab comes first in every row, so all of them read alike. */
function differenceTable({ report, tabulated }: Section): string {
  const rivals = armsOf(report).filter((arm) => arm !== "memlab" && arm !== "oracle");
  const rows = rivals.flatMap((against) =>
    tabulated.map((measure) => {
      const budget = placeOf(report, measure);
      const scores = (arm: string): number[] => report.questions.map(({ recall }) => recall[arm]![budget]!);
      const comparison = pairedBootstrap(scores("memlab"), scores(against), { seed: report.seed });
      return differenceRow({ arm: "memlab", against, measure, ...comparison });
    }),
  );
  return textTable([DIFFERENCE_HEADINGS, ...rows]);
}

/** Markdown: all data sets side by side, then each by category and with its paired differences. */
export function renderTables(sections: Section[]): string {
  const details = sections.flatMap((section) => [
    `## ${section.report.dataset.name}: ${section.report.dataset.questions} questions, at ${budgetsOf(section)}`,
    categoryTable(section),
    differenceTable(section),
  ]);
  return ["# Evidence recall (%)", overallTable(sections), ...details].join("\n\n");
}
