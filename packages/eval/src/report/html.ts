import { MEMLAB } from "../arms/arm.ts";
import { chart, colourOf } from "./chart.ts";
import { type Markup, markup } from "./markup.ts";
import type { Difference, Group, Miss, Missed, Quote, Report } from "./report.ts";
import { STYLE } from "./style.ts";
import {
  CAVEAT,
  counted,
  DIFFERENCE_HEADINGS,
  describeRun,
  differenceRow,
  percent,
  RULE,
  scoreRows,
} from "./wording.ts";

/** One page with no script, which loads nothing. It quotes the data set in its list of misses. */
export function renderHtml(report: Report): string {
  const { dataset, budgets, overall, categories } = report;
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Evidence recall on ${dataset.name}</title>
<style>${STYLE}</style>
<main>
  <div class="eyebrow">memlab eval</div>
  <h1>Evidence recall on ${dataset.name}</h1>
  <p>${describeRun(report)} ${CAVEAT}</p>
  <div class="grid figures">${headlineFigures(report)}</div>
  <div class="card scroll">${chart(budgets, overall, { width: 900, height: 380, labelled: true })}</div>
  <div class="card scroll">${scoreTable(report, overall)}</div>

  <h2>Paired differences</h2>
  <p>Wins and losses count questions. The interval comes from resampling them, with seed ${report.seed}. ${RULE}</p>
  <div class="card scroll">${differenceTable(overall)}</div>
  ${categories.length > 0 && categorySection(report)}
  ${missSections(report)}
</main>
</html>
`.source;
}

function headlineFigures({ budgets, overall }: Report): Markup[] {
  const { recall, recallAt10 } = overall.arms.find(({ arm }) => arm === MEMLAB)!;
  const figure = (label: string, share: number): Markup =>
    markup`<div class="card"><small>${MEMLAB}, ${label}</small><strong>${percent(share)}%</strong></div>`;
  return [...budgets.map(({ label }, index) => figure(`at ${label}`, recall[index]!)), figure("recall@10", recallAt10)];
}

const swatch = (arm: string, group: Group): Markup =>
  markup`<span class="swatch" style="background: ${colourOf(arm, group)}"></span>`;

const head = (headings: string[]): Markup =>
  markup`<thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>`;

const cells = (texts: string[]): Markup[] => texts.map((text) => markup`<td>${text}</td>`);

function scoreTable(report: Report, group: Group): Markup {
  const [headings, ...rows] = scoreRows(report, group);
  const row = ([arm, ...figures]: string[]): Markup => markup`
    <tr class="${arm === MEMLAB && "own"}"><th scope="row">${swatch(arm!, group)}${arm}</th>${cells(figures)}</tr>`;
  return markup`<table>${head(headings!)}<tbody>${rows.map(row)}</tbody></table>`;
}

function differenceTable({ differences }: Group): Markup {
  const row = (difference: Difference): Markup => {
    const [pair, ...figures] = differenceRow(difference);
    const startsPair = difference.measure === differences[0]!.measure;
    return markup`${startsPair && markup`<tbody>`}
    <tr><th scope="row">${startsPair && pair}</th>${cells(figures.slice(0, -1))}
      <td class="${difference.verdict.replace(" ", "-")}">${difference.verdict}</td></tr>`;
  };
  return markup`<table>${head(DIFFERENCE_HEADINGS)}${differences.map(row)}</table>`;
}

function categorySection(report: Report): Markup {
  const { budgets, overall, categories } = report;
  const title = (group: Group): Markup => markup`${group.name} <small>${counted(group.questions, "question")}</small>`;
  const small = (group: Group): Markup => markup`
    <div class="card"><h3>${title(group)}</h3>${chart(budgets, group, { width: 250, height: 190, labelled: false })}</div>`;
  const tables = (group: Group): Markup => markup`
    <details class="card scroll">
      <summary>${title(group)}</summary>${scoreTable(report, group)}${differenceTable(group)}
    </details>`;
  return markup`<h2>By category</h2>
  <p class="legend">${overall.arms.map(({ arm }) => markup`<span>${swatch(arm, overall)}${arm}</span>`)}</p>
  <div class="grid multiples">${categories.map(small)}</div>${categories.map(tables)}`;
}

function missSections({ misses, budgets }: Report): Markup[] {
  const largest = budgets.at(-1)!.label;
  const section = (arm: string): Markup => {
    const own = misses.filter((miss) => miss.arm === arm);
    const lead = own.length > 0 ? "The questions on which it fell furthest behind the oracle" : "None";
    return markup`<h2>Worst misses of ${arm}</h2><p>${lead} at ${largest}.</p>${own.map(missCard)}`;
  };
  return [...new Set([MEMLAB, ...misses.map((miss) => miss.arm)])].map(section);
}

const joined = (facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(" · ");

function quote({ id, speaker, at, text }: Quote, note?: string): Markup {
  const source = joined([id, speaker, at?.slice(0, 10), note]);
  return markup`<blockquote><small>${source}</small><div dir="auto">${text}</div></blockquote>`;
}

function missedQuotes({ rank, span, excerpt, ...memory }: Missed): Markup {
  const wanted = quote({ ...memory, text: span ?? memory.text }, rank ? `ranked ${rank}` : "not ranked");
  const why = span === undefined ? "shown only as this excerpt, and no span is given" : "left out by this excerpt";
  return markup`${wanted}${excerpt !== undefined && quote({ id: memory.id, text: excerpt }, why)}`;
}

function missCard(
  { question, conversation, category, recall, missed, leaders, betterArms }: Miss,
  place: number,
): Markup {
  const better = betterArms.length > 0 && `more found by ${betterArms.join(", ")}`;
  return markup`
  <details class="card miss" ${place < 3 && "open"}>
    <summary><bdi>${question}</bdi></summary>
    <small>${joined([`conversation ${conversation}`, category, `recall ${percent(recall)}%`, better])}</small>
    <div class="grid">
      <div class="missed"><h4>Evidence left out</h4>${missed.map(missedQuotes)}</div>
      <div><h4>Ranked highest</h4>${leaders.length > 0 ? leaders.map((memory) => quote(memory)) : "Nothing"}</div>
    </div>
  </details>`;
}
