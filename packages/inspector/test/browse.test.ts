import { expect } from "vitest";
import { ANN, notes } from "./ann.ts";
import { button, eventually, go, openPage, pageWith, serve, test, textOf, textsOf } from "./browser.ts";

const rows = (page) => textsOf(page.locator(".memory .saying > bdi"));

test("the timeline goes back by day, and narrows to a session or to words", async () => {
  const { page } = await pageWith(ANN);
  await go(page, "Timeline");
  await textsOf(page.locator("section h2")).toEqual([
    "2 March 2025",
    "6 January 2025",
    "Undated, stored 1 January 2025",
  ]);
  await textsOf(page.locator(".earlier .saying > bdi")).toEqual(["Works at Tern Logistics."]);
  await page.getByRole("searchbox").fill("greyhounds");
  await rows(page).toEqual([ANN[3].text, ANN[4].text]);
  await button(page.getByRole("navigation", { name: "Sessions" }), /6 Jan 2025/).click();
  await page.getByText("No memories here").waitFor();
  await page.getByRole("searchbox").clear();
  await rows(page).toEqual([ANN[0].text, ANN[1].text]);
  await page.goBack();
  await page.getByRole("slider").waitFor();
});

test("memories, sessions and facts come a page at a time", async () => {
  const { page } = await pageWith(notes(70, (n) => ({ session: `s${n}`, key: `k${n % 30}` })));
  const newest = (from, count) => Array.from({ length: count }, (_, n) => `Garden note ${from - n}`);
  await go(page, "Timeline");
  await rows(page).toEqual(newest(69, 50));
  await button(page, "Older").click();
  await rows(page).toEqual(newest(19, 20));
  expect(await button(page, "Older").isDisabled()).toBe(true);
  await button(page, "Newer").click();
  await rows(page).toEqual(newest(69, 50));

  await eventually(() => page.locator(".sessions .because").count()).toBe(30);
  await button(page, "Show older sessions").click();
  await eventually(() => page.locator(".sessions .because").count()).toBe(60);

  await go(page, "Facts");
  await eventually(() => page.locator(".fact").count()).toBe(24);
  await button(page, "Older").click();
  await textsOf(page.locator(".fact h2")).toEqual(["k15", "k14", "k13", "k12", "k11", "k10"]);
});

test("a fact shows its sources and earlier values, and a source opens its turn", async () => {
  const { page } = await pageWith(ANN);
  await go(page, "Facts");
  await textOf(page.locator(".fact")).toMatch(
    /^employer.*Works at Calico.*“joined Calico Systems”Earlier.*Works at Tern.*“started at Tern Logistics”$/,
  );
  await button(page, /joined Calico/).click();
  await textOf(page.locator(".whole")).toContain(ANN[2].text);
  await button(page, "Close").click();
  await page.getByRole("searchbox").fill("zebra");
  await page.getByText("No facts here").waitFor();
});

test("the profile is the library's, or says that there is none", async () => {
  const { page, call } = await pageWith(ANN);
  await go(page, "Profile");
  const { kept } = await call("profile", { budget: 300 });
  expect(kept.length).toBeGreaterThan(1);
  await rows(page).toEqual(kept.map(({ memory, excerpt }) => excerpt ?? memory.text));

  const { page: bare } = await pageWith(notes(1, () => ({ speaker: "assistant" })));
  await go(bare, "Profile");
  await bare.getByText("No profile yet").waitFor();
});

test("the built demo opens on an answer, has two users, and shows dates in the server's zone", async () => {
  const server = await serve("--demo", "--keyword-only", "--time-zone", "Asia/Tokyo");
  const page = await openPage(server.link);
  await textOf(page.locator(".lines")).toMatch(/called Pri.*peanuts.*Calico Systems/s);
  await go(page, "Facts");
  await textOf(page.locator(".fact", { hasText: "commute" })).toMatch(
    /8:12 train.*16 Jun 2025.*Learnt from.*Earlier.*Cycles/,
  );
  await go(page, "Profile");
  await textOf(page.locator("ol")).toContain("Always keep your answers short.");

  await page.getByLabel("User").selectOption("tomas");
  await textOf(page.locator("ol")).toContain("weights in grams");
  await page.reload();
  await go(page, "Ask");
  await textOf(page.locator(".lines")).toContain("pumpkin seeds");
  expect(await page.locator("main").textContent()).not.toContain("Priya");
});
