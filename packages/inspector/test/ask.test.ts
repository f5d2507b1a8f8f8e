import { expect } from "vitest";
import { ANN, notes } from "./ann.ts";
import { button, eventually, go, hold, pageWith, test, textOf, textsOf } from "./browser.ts";

const message = (page) => page.getByPlaceholder("Type a message");
const context = (page) => eventually(() => page.locator(".lines").textContent());

test("it opens on the last question, and shows the exact context and where its tokens go", async () => {
  const { page, call } = await pageWith(ANN, { permissions: ["clipboard-read", "clipboard-write"] });
  const question = "Which vet is good with a greyhound?";
  const { text, tokens, kept } = await call("recall", { question, budget: 150 });
  await context(page).toBe(text);
  expect(await message(page).inputValue()).toBe(question);
  expect(await page.locator(".summary").textContent()).toBe(`${kept.length} of 8 memories, in ${tokens} tokens`);

  const widths = await page
    .locator(".segment:not(.missed)")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().width));
  const pixelsPerToken = (await page.locator(".bar").boundingBox()).width / 240;
  expect(widths).toHaveLength(kept.length + 1);
  expect(widths.reduce((a, b) => a + b) / pixelsPerToken).toBeCloseTo(tokens, 0);

  await button(page, "Copy").click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await button(page, "How do I descale a kettle?").click();
  await context(page).toBe((await call("recall", { question: "How do I descale a kettle?", budget: 150 })).text);
});

test("a hit lights up in the bar, the context and the list together, and opens its reasons", async () => {
  const { page } = await pageWith(ANN);
  await message(page).fill("What is my greyhound called, and how do I descale a kettle?");
  await textsOf(page.locator(".sub-question")).toEqual([
    expect.stringMatching(/greyhound/),
    expect.stringMatching(/kettle/),
  ]);
  for (const [part, words] of [
    [".segment", "Biscuit"],
    [".line", "descale"],
    [".hit", "British"],
  ]) {
    await page.locator(part, { hasText: words }).hover();
    await textsOf(page.locator(".lit")).toEqual(Array(3).fill(expect.stringContaining(words)));
  }
  const colourOf = (words) =>
    page.locator(".segment", { hasText: words }).evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(new Set(await Promise.all(["Biscuit", "descale", "British"].map(colourOf))).size).toBe(3);

  await page.locator(".segment", { hasText: "Biscuit" }).click();
  await textOf(page.locator(".reasons")).toMatch(/It has the question's words\+\d/);
  await button(page, "Edit, pin or forget").click();
  await textOf(page.getByRole("dialog")).toMatch(/Biscuit.*It was recalled/);
});

test("the budget is dragged, stepped or typed, and what just missed is shown", async () => {
  const { page, call } = await pageWith(notes(60));
  await message(page).fill("garden");
  const [slider, amount] = [page.getByRole("slider"), page.getByRole("spinbutton")];
  const follows = async (budget) => {
    await eventually(() => amount.inputValue()).toBe(`${budget}`);
    await context(page).toBe((await call("recall", { question: "garden", budget })).text);
  };
  await follows(150);
  const [bar, track] = [await page.locator(".bar").boundingBox(), await slider.boundingBox()];
  await page.mouse.move(bar.x + (bar.width * 150) / 240, track.y + 10);
  await page.mouse.down();
  await page.mouse.move(bar.x + bar.width / 4, track.y + 10, { steps: 8 });
  await page.mouse.up();
  await follows(60);
  const missed = page.getByRole("region", { name: "Just missed" });
  await textsOf(missed.locator(".because")).toEqual(Array(3).fill("Better hits had taken the room"));
  await button(missed, "Show all 20").click();
  await eventually(() => missed.locator(".hit").count()).toBe(20);

  await slider.press("ArrowRight");
  await follows(61);
  await slider.press("End");
  await follows(240);
  expect(await slider.getAttribute("max")).toBe("800");
  await amount.fill("3");
  await page.getByText("Nothing fits").waitFor();
});

test("it says why any memory was left out, and when nothing was asked or found", async () => {
  const { page } = await pageWith(ANN);
  const leftOut = page.getByRole("region", { name: "Left out" });
  await leftOut.getByRole("searchbox").fill("works tern");
  await textOf(leftOut).toContain('A later memory with the key "employer" has taken its place.');
  await leftOut.getByRole("searchbox").fill("zebra");
  await textOf(leftOut).toContain("No memory has all of those words.");
  await go(page, "Timeline");
  await button(page.locator("ol"), /Works at Tern/).click();
  await textOf(page.locator(".verdict")).toMatch(/Which vet.*has taken its place/);

  const { page: unpinned } = await pageWith(notes(2));
  for (const [text, title] of [
    ["zebra", "Nothing matched"],
    ["ok, thanks", "Nothing was searched for"],
    [" ", "Type a message"],
  ]) {
    await message(unpinned).fill(text);
    await textOf(unpinned.locator(".empty h2")).toBe(title);
  }
});

test("a late answer to an older question is never shown", async () => {
  const { page } = await pageWith(ANN);
  // Without its signal a request cannot be aborted, so the late answer really arrives.
  await page.evaluate("{ const real = fetch; fetch = (url, { signal, ...rest }) => real(url, rest); } 0");
  const { release, bodies } = await hold(page, "inspect/ask", /kettle/);
  await message(page).fill("kettle");
  await eventually(async () => bodies.length).toBe(1);
  await message(page).fill("Biscuit");
  await textsOf(page.locator(".sub-question")).toEqual(["Biscuit"]);
  const late = page.waitForEvent("requestfinished", (it) => /kettle/.test(it.postData()));
  release();
  await late;
  await page.evaluate(() => fetch("health", {}).then(() => new Promise(requestAnimationFrame)));
  expect(await page.locator(".sub-question").allTextContents()).toEqual(["Biscuit"]);
});

test("while an answer is awaited, only the last of many budgets is kept to send", async () => {
  const { page } = await pageWith(ANN);
  await page.locator(".hit").first().waitFor();
  const { release, bodies } = await hold(page, "inspect/ask");
  await page.getByRole("slider").press("ArrowLeft");
  await eventually(async () => bodies.length).toBe(1);
  for (let step = 0; step < 9; step++) await page.keyboard.press("ArrowLeft");
  release();
  await eventually(async () => bodies.map((body) => JSON.parse(body).budget)).toEqual([149, 140]);
});

test("the page holds still when the budget pushes an open hit out of the context", async () => {
  const { page } = await pageWith(notes(60), { viewport: { width: 1200, height: 600 } });
  await message(page).fill("garden");
  await textsOf(page.locator(".sub-question")).toEqual(["garden"]);
  await page.locator(".segment:not(.missed)").last().click();
  await eventually(() => page.evaluate("scrollY")).toBeGreaterThan(0);
  await page.evaluate("scrollTo(0, 0)");
  await page.getByRole("spinbutton").fill("100");
  await page.getByRole("region", { name: "Just missed" }).locator(".reasons").waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await page.evaluate("scrollY")).toBe(0);
});
