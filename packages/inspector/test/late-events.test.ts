// A busy browser handles keys, clicks and responses before its queued events, frames and timers.
import { expect } from "vitest";
import { ANN } from "./ann.ts";
import { button, focused, go, openPage, pageWith, serve, test, textOf } from "./browser.ts";

async function openBiscuit(page) {
  await go(page, "Timeline");
  await page.locator(".memory", { hasText: "Biscuit" }).click();
  await button(page, "Edit").waitFor();
}

test("a dialog that is reopened straight after Escape stays open when the first one's close event arrives", async () => {
  const { page } = await pageWith(ANN);
  await openBiscuit(page);
  const first = await page.getByRole("dialog").elementHandle();
  await first.evaluate((dialog) =>
    dialog.addEventListener("close", (event) => event.isTrusted && event.stopImmediatePropagation(), true),
  );
  await page.keyboard.press("Escape");
  await textOf(focused(page)).toMatch(/Biscuit/);
  await page.keyboard.press("Enter");
  await first.evaluate((dialog) => dialog.dispatchEvent(new Event("close")));
  expect(await page.getByRole("dialog").count()).toBe(1);
  await textOf(focused(page)).toBe("Edit");
});

test("cancelling the file picker leaves the import dialog open", async () => {
  const { page } = await pageWith([]);
  await button(page, "Import a file").click();
  await page.locator("[type=file]").dispatchEvent("cancel", { bubbles: true });
  expect(await page.getByRole("dialog").count()).toBe(1);
});

test("the focus moves as soon as what had it has gone, so the next key is not lost", async () => {
  const { page } = await pageWith(ANN, { stalled: true });
  await openBiscuit(page);
  expect(await focused(page).textContent()).toBe("Edit");
  await page.keyboard.press("Enter");
  expect(await page.locator("textarea:focus").count()).toBe(1);
});

test("a session that is chosen as soon as the list appears stays chosen", async () => {
  const { page } = await pageWith(ANN, { stalled: true });
  await go(page, "Timeline");
  await button(page.locator(".sessions"), /6 Jan/).click();
  expect(await page.locator(".sessions [aria-pressed=true]").textContent()).toContain("6 Jan");
});

test("a token that is refused before the first frame is asked for again", async () => {
  const { origin } = await serve("--keyword-only");
  const page = await openPage(`${origin}/#token=stale`, { stalled: true, expectedErrors: /status of 401/ });
  await textOf(page.getByRole("alert")).toBe("The server refused that token.");
  expect(await page.locator("input:focus").count()).toBe(1);
});
