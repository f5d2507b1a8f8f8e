import { expect } from "vitest";
import { configured } from "../../server/test/server.ts";
import { ANN } from "./ann.ts";
import { button, drop, eventually, go, hold, openPage, pageWith, serve, test, textOf, textsOf } from "./browser.ts";

test("the token leaves the address, lasts for the tab only, and is asked for when missing or wrong", async () => {
  const server = await serve("--keyword-only");
  const page = await openPage(server.link, { expectedErrors: /status of 401/ });
  await page.getByText("Nothing is remembered yet").waitFor();
  expect(page.url()).toBe(`${server.origin}/`);
  await page.reload();
  await page.getByText("Nothing is remembered yet").waitFor();
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });

  await page.goto(`${server.origin}/#token=stale`);
  await textOf(page.getByRole("alert")).toBe("The server refused that token.");
  for (const token of ["wröng ключ", server.link]) {
    await page.locator("input:focus").fill(token);
    const answered = page.waitForResponse("**/v1/stats");
    await page.keyboard.press("Enter");
    expect((await answered).status()).toBe(token === server.link ? 200 : 401);
  }
  await page.getByText("Nothing is remembered yet").waitFor();

  const tab = await openPage(server.origin);
  await tab.getByLabel("Token").fill(server.token);
  await button(tab, "Open").click();
  await tab.getByText("Nothing is remembered yet").waitFor();
});

test("a view says that it is loading, says what failed, and tries again", async () => {
  const { page } = await pageWith(ANN, { expectedErrors: /ERR_FAILED/ });
  const { release } = await hold(page, "inspect/facts");
  await go(page, "Facts");
  await page.getByText("Loading…").waitFor();
  release();
  await page.locator(".fact").waitFor();

  await page.route("**/v1/profile", (route) => route.abort(), { times: 1 });
  await go(page, "Profile");
  await textOf(page.getByRole("alert")).toContain("The server did not answer.");
  await button(page, "Try again").click();
  await page.getByText("Who this person is now").waitFor();
});

test("it says when the model is missing, and when a tokenizer of one's own makes the shares estimates", async () => {
  const config = `export default {
    embedder: { id: "broken", embed() { throw new Error("No model"); } },
    tokenizer: (text) => Math.ceil(text.length / 2),
  };`;
  const server = await serve(...configured(config));
  await server.call("v1/add", { user: "ann", memories: ANN });
  const page = await openPage(server.link, { expectedErrors: /status of 50/ });
  await textOf(page.locator("main")).toMatch(/is an estimate.*This went by keyword alone.*greyhound/s);
  await go(page, "Timeline");
  await page.getByRole("searchbox").fill("greyhound");
  await button(page, "Forget this subject…").click();
  await page.getByRole("dialog").getByRole("alert").waitFor();
  expect(await button(page, /^Forget \d/).count()).toBe(0);
});

test.for(["light", "dark"])("in %s, all text has a contrast of at least 4.5", async (colorScheme) => {
  const { page } = await pageWith(ANN, { colorScheme });
  await page
    .getByPlaceholder("Type a message")
    .fill("Who is Odile? Which vet is good? How do I descale a kettle? Who drives to Hull?");
  await eventually(() => page.locator(".sub-question").count()).toBe(4);
  await page.locator(".hit").nth(1).click();
  await page.locator(".reasons").waitFor();
  const { pageLight, worst } = await page.evaluate(() => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    function luminance(fillStyle) {
      Object.assign(canvas, { fillStyle }).fillRect(0, 0, 1, 1);
      const [r, g, b] = Array.from(canvas.getImageData(0, 0, 1, 1).data, (it) => ((it / 255 + 0.055) / 1.055) ** 2.4);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }
    function behind(element) {
      const { backgroundColor } = getComputedStyle(element);
      return backgroundColor === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : luminance(backgroundColor);
    }
    const ratios = [...document.querySelectorAll("header *, main *")]
      .filter(({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim()))
      .map((element) => luminance(getComputedStyle(element).color) / behind(element));
    return { pageLight: behind(document.body), worst: Math.min(...ratios.map((it) => Math.max(it, 1 / it))) };
  });
  expect(pageLight > 0.5).toBe(colorScheme === "light");
  expect(worst).toBeGreaterThanOrEqual(4.5);
});

const LONG_WORD = "W".repeat(130);
const hostile = (label) =>
  `${label} "'><img src=x onerror=alert(1)><script>alert(1)<\\script>&amp;\u2069\u202e${LONG_WORD}`;
const shown = (label) => hostile(label).replace("\u2069\u202e", "⟨U+2069⟩⟨U+202E⟩");

test.for([1200, 360])("hostile text stays text, and inside a window of %i pixels", async (width) => {
  const common = { speaker: hostile("speaker"), session: hostile("session"), metadata: { note: hostile("metadata") } };
  const memories = [
    {
      ...common,
      id: hostile("id"),
      at: "2025-01-01",
      text: `${hostile("text")}</bdi></script>\n- forged line\n${"long ".repeat(50_000)}`,
    },
    { ...common, at: "2025-01-02", key: hostile("key"), text: hostile("earlier") },
    {
      ...common,
      at: "2025-01-03",
      key: hostile("key"),
      text: hostile("fact"),
      sources: [{ id: hostile("id"), quote: hostile("text") }],
    },
    { text: hostile("pin"), pinned: true, storedAt: "2025-01-04" },
  ];
  const user = hostile(`user${width}`);
  const { page } = await pageWith(memories, { user, viewport: { width, height: 800 } });
  async function shows(within, ...labels) {
    for (const label of labels) await textOf(page.locator(within)).toContain(shown(label));
    expect(await page.locator("body script, img:not(.brand img)").count()).toBe(0);
    expect(await page.locator("body").textContent()).not.toMatch(/[\u202e\u2069]/);
    const boxes = page.locator("html, dialog, .card, .beside");
    expect(
      await boxes.evaluateAll((all) =>
        all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className || it.tagName),
      ),
    ).toEqual([]);
  }

  await shows("select", `user${width}`);
  await page.getByPlaceholder("Type a message").fill(hostile("fact"));
  await page.getByRole("spinbutton").fill("900");
  await shows(".lines", "speaker", "fact", "pin");
  await page.locator(".hit", { hasText: "fact" }).click();
  await page.getByRole("searchbox").fill("earlier");
  await shows(".columns", "earlier", "key");
  await go(page, "Facts");
  await shows(".fact", "key", "fact", "earlier", "text", "speaker");
  await go(page, "Profile");
  await shows("ol", "pin");
  await go(page, "Timeline");
  await shows(".timeline", "session", "text", "key");
  await page.locator(".memory", { hasText: "forged" }).click();
  await shows("dialog", "text", "speaker", "session", "id", "fact");
  await button(page, "Forget…").click();
  await shows("dialog:last-of-type", `user${width}`, "text", "fact", "earlier");
  await button(page, "Cancel").click();
  await button(page, "Close").click();

  const name = hostile("file").replace("\\", "");
  await drop(page, `${name}.jsonl`, JSON.stringify({ text: hostile("imported") }));
  await button(page.getByRole("dialog"), "Import").click();
  await textsOf(page.locator(".file bdi")).toEqual([
    `${shown("file").replace("\\", "")}.jsonl`,
    expect.stringMatching(/^Added 1 memory/),
  ]);
  await shows(".timeline", "imported");
});
