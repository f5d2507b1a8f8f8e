// Real Chromium, on a real build of `memlab serve`.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { build } from "tsdown";
import { afterAll, test as anyTest, beforeAll, expect, onTestFinished } from "vitest";
import { executablePath } from "../../../scripts/chromium.ts";
import { type ServerProcess, startServer } from "../../../scripts/start-server.ts";
import { root, tempFolder } from "../../cli/test/memlab.ts";

if (!executablePath) console.warn("Skipping the inspector's tests: there is no chromium on PATH.");
export const test = anyTest.skipIf(!executablePath);

const TIMEOUT_MS = 30_000;
const running: ServerProcess[] = [];
let dist: string;
let browser: Browser | undefined;
let shared: Promise<ServerProcess> | undefined;

beforeAll(async () => {
  if (!executablePath) return;
  // Inside the checkout, where the build finds its dependencies.
  mkdirSync(join(root, ".cache"), { recursive: true });
  dist = mkdtempSync(join(root, ".cache/inspector-"));
  await build({ cwd: root, outDir: dist, dts: false, logLevel: "error" });
  browser = await chromium.launch({ executablePath });
});

afterAll(async () => {
  await browser?.close();
  await Promise.all(running.map((server) => server.stop()));
  if (dist) rmSync(dist, { recursive: true });
});

export async function serve(...flags: string[]) {
  const db = flags.includes("--demo") ? [] : ["--db", join(tempFolder(), "memory.db")];
  const server = await startServer([join(dist, "memlab.js")], { flags: [...db, ...flags], cwd: dist });
  running.push(server);
  return server;
}

type Options = BrowserContextOptions & {
  expectedErrors?: RegExp;
  /** No timer or frame callback runs, as if the machine were too busy. Preact puts off `useEffect` until one does. */
  stalled?: boolean;
};

/** The test fails on any error in the console, breach of the policy, pop-up, or request to another origin. */
export async function openPage(link: string, { expectedErrors, stalled, ...options }: Options = {}) {
  const context = await browser!.newContext({ viewport: { width: 1200, height: 900 }, ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  const page = await context.newPage();
  const complaints: string[] = [];
  page.on("console", (message) => expectedErrors?.test(message.text()) || complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("dialog", (dialog) => complaints.push(dialog.message()));
  page.on("request", (it) => new URL(it.url()).origin === new URL(link).origin || complaints.push(it.url()));
  await page.addInitScript("addEventListener('securitypolicyviolation', (it) => console.error(it.violatedDirective))");
  if (stalled) await page.addInitScript("setTimeout = requestAnimationFrame = () => 0");
  onTestFinished(async () => {
    await context.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(link);
  return page;
}

let users = 0;

/** A page whose token is for one new user, who has these memories. */
export async function pageWith(
  memories: object[],
  { user = `user ${users++}`, ...options }: Options & { user?: string } = {},
) {
  shared ??= serve("--keyword-only");
  const server = await shared;
  const call = (method: string, fields = {}) => server.call(`v1/${method}`, { user, ...fields });
  await call("add", { memories });
  const { token } = await call("token");
  const page = await openPage(`${server.origin}/#token=${token}`, options);
  const storedIds = async () => (await call("list")).memories.map(({ id }) => id);
  return { page, call, storedIds };
}

export const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: TIMEOUT_MS });
export const textsOf = (locator: Locator) => eventually(() => locator.allTextContents());
export const textOf = (locator: Locator) => eventually(async () => (await locator.allTextContents()).join("\n"));
export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const focused = (page: Page) => page.locator(":focus");

/** The view follows a queued `hashchange`, and until then the last view's boxes and buttons would be found. */
export async function go(page: Page, view: string) {
  await page.getByRole("link", { name: view }).click();
  await page.locator("[aria-current=page]", { hasText: view }).waitFor();
}

/** Keeps the route's matching requests waiting until they are released. */
export async function hold(page: Page, route: string, matching = /(?:)/) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const bodies: string[] = [];
  await page.route(`**/${route}*`, async (held) => {
    const body = held.request().postData() ?? "";
    if (matching.test(body)) {
      bodies.push(body);
      await released;
    }
    await held.continue();
  });
  return { release, bodies };
}

export async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("body", "dragenter", { dataTransfer });
  await page.getByText("Drop to import").waitFor();
  await page.dispatchEvent("body", "drop", { dataTransfer });
}
