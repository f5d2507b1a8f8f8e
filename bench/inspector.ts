// How long the inspector takes to show each thing, for one user with 100,000 memories and no vectors.
//   npm run build && npx tsx bench/inspector.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openMemory } from "agent-memlab";
import { markdownTable } from "markdown-table";
import { chromium, type Page } from "playwright-core";
import { executablePath } from "../scripts/chromium.ts";
import { startServer } from "../scripts/start-server.ts";
import { asker, chat } from "./speed/data/chat.ts";

const MEMORIES = 100_000;
const ROUNDS = 5;

async function fill(path: string): Promise<void> {
  const memory = await openMemory({ path, embedder: false });
  // One in 20 has a key, and each key has five values.
  const turns = chat(MEMORIES).map((turn, n) => (n % 20 ? turn : { ...turn, key: `key ${n % 20_000}` }));
  await memory.add(turns, { user: "priya" });
  await memory.close();
}

const times = new Map<string, number[]>();
const nextQuestion = asker();

async function round(page: Page, link: string): Promise<void> {
  /** From the action until the route has answered and the page has drawn it. */
  async function time(name: string, route: string, act: () => Promise<unknown>): Promise<void> {
    const began = performance.now();
    const [response] = await Promise.all([page.waitForResponse(`**/${route}`), act()]);
    if (!response.ok()) throw new Error(await response.text());
    await response.finished();
    await page.waitForFunction("!document.querySelector('.loading, [aria-busy=true]')");
    times.set(name, [...(times.get(name) ?? []), performance.now() - began]);
  }
  const press = (role: "link" | "button", name: string | RegExp) => () =>
    page.getByRole(role, { name }).first().dispatchEvent("click");

  await time("Open, with an answer", "inspect/ask", () => page.goto(link));
  await time("Type a message", "inspect/ask", () => page.getByPlaceholder("Type a message").fill(nextQuestion()));
  await time("Move the budget", "inspect/ask", () => page.getByRole("slider").press("ArrowRight"));
  await time("Facts", "inspect/facts", press("link", "Facts"));
  await time("Profile", "v1/profile", press("link", "Profile"));
  await time("Timeline and sessions", "inspect/timeline", press("link", "Timeline"));
  await time("Next page", "inspect/timeline", press("button", /^Older$/));
  await time("Type a search", "inspect/timeline", () => page.getByRole("searchbox").fill("Lisbon"));
  await time("Open a memory", "v1/recall", () => page.locator(".memory").first().dispatchEvent("click"));
  await time("Preview a forget", "inspect/forget-preview", press("button", "Forget…"));
}

const folder = mkdtempSync(join(tmpdir(), "memlab-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
await fill(join(folder, "memory.db"));
const browser = await chromium.launch({ executablePath });
const server = await startServer(["dist/memlab.js"], { flags: ["--db", join(folder, "memory.db"), "--keyword-only"] });
try {
  for (let n = 0; n <= ROUNDS; n++) {
    const page = await browser.newPage();
    await round(page, server.link);
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}

const rows = Array.from(times, ([name, [first, ...later]]) => [
  name,
  first!.toFixed(),
  later.sort((a, b) => a - b)[ROUNDS >> 1]!.toFixed(),
]);
console.log(markdownTable([["Action", "First, ms", `Median of the next ${ROUNDS}, ms`], ...rows]));
