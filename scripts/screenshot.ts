// Makes docs/inspector.png from `memlab serve --demo`. It needs a build, the model, and Chromium on PATH.
//   npm run build && npx tsx scripts/screenshot.ts
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { StoreStats } from "agent-memlab/store";
import { chromium } from "playwright-core";
import { executablePath } from "./chromium.ts";
import { startServer } from "./start-server.ts";

const FILE = "docs/inspector.png";
const MOST_BYTES = 300_000;

if (!executablePath) throw new Error("There is no chromium on PATH.");
const server = await startServer(["dist/memlab.js"], { flags: ["--demo"] });
const browser = await chromium.launch({ executablePath });
try {
  for (let seconds = 0; ; seconds++) {
    const { users }: StoreStats = await server.call("v1/stats", {});
    if (users.every(({ unembedded }) => unembedded === 0)) break;
    if (seconds === 300) throw new Error("The demo got no vectors in five minutes. Can the model be loaded?");
    await sleep(1000);
  }
  const page = await browser.newPage({ viewport: { width: 1200, height: 842 }, deviceScaleFactor: 1.25 });
  await page.goto(server.link);
  await page.locator(".segment:not(.frame)").nth(1).hover();
  await page.screenshot({ path: FILE });
} finally {
  await browser.close();
  await server.stop();
}
const { size } = statSync(FILE);
if (size > MOST_BYTES) throw new Error(`${FILE} has ${size} bytes, and may have ${MOST_BYTES}.`);
