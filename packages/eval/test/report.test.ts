import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { evaluate, renderHtml, renderTable } from "agent-memlab/eval";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { executablePath } from "../../../scripts/chromium.ts";
import { renderCurves } from "../src/report/curves.ts";
import { zoo } from "./samples.ts";
import { scratch } from "./scratch.ts";

const hostile = (label) => `${label}"'></title></style></svg><script>document.title=1</script><img src=x>&amp;`;

const hostileReport = () => {
  const memories = [{ id: hostile("id"), speaker: hostile("speaker"), text: hostile("text") }];
  const questions = [{ text: hostile("question"), category: hostile("category"), evidence: [hostile("id")] }];
  const dataset = { name: hostile("name"), conversations: [{ id: hostile("conversation"), memories, questions }] };
  return evaluate(dataset, { embedder: false, budgets: [20, 500], arms: { [hostile("arm")]: () => [] } });
};

test("in a real browser, users' text stays text and the page loads nothing", async ({ skip }) => {
  if (!executablePath) console.warn("Skipping the browser test: there is no chromium on PATH.");
  skip(!executablePath, "no chromium on PATH");
  const report = await hostileReport();
  const folder = scratch({ "report.html": renderHtml(report), "curves.svg": renderCurves([report]) });
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const [requests, complaints] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));

  const url = pathToFileURL(join(folder, "report.html")).href;
  await page.goto(url);
  expect(await page.title()).toBe(`Evidence recall on ${hostile("name")}`);
  const shown = await page.innerText("main");
  for (const label of ["name", "conversation", "id", "speaker", "text", "question", "category", "arm"]) {
    expect(shown).toContain(hostile(label));
  }
  expect(await page.locator("script, img").count()).toBe(0);
  expect([requests, complaints]).toEqual([[url], []]);

  // On the chart, the oracle climbs from nothing to everything, and the arm that ranks nothing stays level.
  const curves = page.locator("svg").first().locator("polyline");
  const rises = await curves.evaluateAll((lines) => lines.map((line) => line.getBBox().height));
  expect(rises.map((rise) => rise > 300).slice(-2)).toEqual([false, true]);

  await page.goto(pathToFileURL(join(folder, "curves.svg")).href);
  expect(await page.locator("script, img, parsererror").count()).toBe(0);
  expect(await page.locator("polyline").count()).toBe(5);
});

test("a single budget still makes a chart", async () => {
  expect(renderHtml(await evaluate(zoo, { embedder: false, budgets: [40] }))).not.toMatch(/NaN|undefined|Infinity/);
});

test("the table shows the baseline, each category, and no win for a thin lead", async () => {
  const table = renderTable(await evaluate(zoo, { embedder: false, budgets: [40], arms: { mine: () => ["otter"] } }));
  const rows = table.replace(/ +/g, " ");
  expect(rows).toContain("## last two (2 questions)");
  expect(rows).toContain("| newest first | 0.0 | 66.7 |");
  expect(rows).toContain("| memlab - newest first | 40 tokens | +100.0 | +100.0 to +100.0 | 6 | 0 | 100% | better |");
  expect(rows).toMatch(/mine - newest first \| 40 tokens \| \+16.7 \|.*\| 1 \| 0 \| 6\d% \| not conclusive/);
});

test("a name cannot drive the terminal or forge a row", async () => {
  const table = renderTable(await evaluate(zoo, { embedder: false, arms: { "a\u001b[2J\n| oracle": () => [] } }));
  expect(table).toContain("| a [2J \\| oracle ");
  expect(table).not.toContain("\u001b");
});
