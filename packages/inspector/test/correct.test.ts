import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { tempFolder } from "../../cli/test/memlab.ts";
import { ANN, notes } from "./ann.ts";
import {
  button,
  drop,
  eventually,
  focused,
  go,
  hold,
  openPage,
  pageWith,
  serve,
  test,
  textOf,
  textsOf,
} from "./browser.ts";

const preview = (page) => page.getByRole("dialog", { name: "What will go" });
const jsonLines = (memories) => memories.map((it) => JSON.stringify(it)).join("\n");

async function openMemory(page, words) {
  await go(page, "Timeline");
  await page.locator(".memory", { hasText: words }).click();
}

test("an edit warns of the facts that it erases, shows a refusal, and is saved", async () => {
  const { page, call, storedIds } = await pageWith(ANN, { expectedErrors: /status of 4/ });
  await openMemory(page, "Odile");
  await button(page, "Edit").click();
  await textOf(page.locator(".sample")).toMatch(/erases the 1 fact learnt from it.*Works at Calico/);
  await page.getByLabel("Text").fill("I joined Globex.");
  await page.getByLabel("Key").fill("k".repeat(600));
  await button(page, "Save").click();
  await textOf(page.getByRole("alert")).toMatch(/key.*512/);

  await page.getByLabel("Key").fill("job");
  await page.getByLabel("Speaker").clear();
  await button(page, "Save").click();
  await textOf(page.locator("ol .memory", { hasText: "Globex" })).toContain("job");
  const saved = await call("get", { id: "calico" });
  expect([saved.text, saved.key, saved.speaker, saved.session]).toEqual([
    "I joined Globex.",
    "job",
    undefined,
    "2025-03",
  ]);
  expect(await storedIds()).not.toContain("job");
});

test("a pin puts a memory into the context, and unpinning takes it out", async () => {
  const { page, call } = await pageWith([...ANN, { id: "tyres", text: "Tyres need 60 psi.", at: "2024-01-01" }]);
  await openMemory(page, "Tyres");
  await textOf(page.locator(".verdict")).toContain("did not reach it");
  await button(page, "Pin").click();
  await textOf(page.locator(".verdict")).toContain("It was recalled.");
  await button(page, "Unpin").click();
  await textOf(page.locator(".verdict")).toContain("did not reach it");
  expect((await call("get", { id: "tyres" })).pinned).toBeFalsy();
});

test("forgetting shows the facts that go too and the value that returns, and can be called off", async () => {
  const { page, storedIds } = await pageWith(ANN);
  await openMemory(page, "Odile");
  await button(page, "Forget…").click();
  await textsOf(page.locator(".sample")).toEqual(
    [/^1 memory.*Odile/, /^With 1 fact.*Works at Calico/, /current again.*Works at Tern/].map((it) =>
      expect.stringMatching(it),
    ),
  );
  await button(page, "Cancel").click();
  expect(await storedIds()).toHaveLength(8);

  await button(page, "Forget…").click();
  await button(page, "Forget 2 memories").click();
  await textOf(page.locator(".notice")).toBe("Forgot 2 memories.");
  await eventually(() => page.locator(".memory").count()).toBe(6);
  expect(await storedIds()).toEqual(["tern", "kettle", "dog", "vet", "old-job", "pin"]);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a subject, a key, a session and everything each erase what their preview counted", async () => {
  const { page, storedIds } = await pageWith([...ANN, { id: "home", text: "Lives in Ghent.", key: "home" }]);
  async function forget(opener, count, left) {
    await opener.click();
    await button(preview(page), `Forget ${count}`).click();
    await textOf(page.locator(".notice")).toBe(`Forgot ${count}.`);
    expect(await storedIds()).toEqual(left);
  }
  await go(page, "Timeline");
  await page.getByRole("searchbox").fill("zebra");
  await button(page, "Forget this subject…").click();
  await textOf(preview(page)).toContain("Nothing to forget");
  await page.keyboard.press("Escape");
  await page.getByRole("searchbox").fill("greyhound");
  await page.getByText("Biscuit").waitFor();
  await forget(button(page, "Forget this subject…"), "2 memories", [
    "tern",
    "kettle",
    "calico",
    "old-job",
    "job",
    "pin",
    "home",
  ]);

  await page.getByRole("searchbox").clear();
  await button(page.locator(".sessions"), /6 Jan/).click();
  await forget(button(page, "Forget this session…"), "3 memories", ["calico", "job", "pin", "home"]);
  await button(page, "Forget everything…").waitFor();

  await go(page, "Facts");
  await forget(button(page.locator(".fact", { hasText: "Ghent" }), "Forget…"), "1 memory", ["calico", "job", "pin"]);
  await go(page, "Timeline");
  await forget(button(page, "Forget everything…"), "3 memories", []);
  await page.getByText("Nothing is remembered yet").waitFor();
});

test("a memory is found, edited and forgotten by keyboard, and the focus is never lost", async () => {
  const { page, call, storedIds } = await pageWith(ANN);
  const { keyboard } = page;
  async function pressOn(words) {
    await page.getByText(words).first().waitFor();
    for (let tabs = 0; !(await focused(page).allTextContents())[0]?.match(words); tabs++) {
      expect(tabs).toBeLessThan(30);
      await keyboard.press("Tab");
    }
    expect(await focused(page).evaluate((it) => getComputedStyle(it).outlineStyle)).toBe("solid");
    await keyboard.press("Enter");
  }
  await pressOn(/^Timeline$/);
  // The first view shows these words too.
  await page.locator(".timeline .memory").first().waitFor();
  await pressOn(/Biscuit/);
  await textOf(focused(page)).toBe("Edit");
  await keyboard.press("Enter");
  await page.locator("textarea:focus").waitFor();
  await keyboard.press("Control+A");
  await keyboard.type("My whippet is called Biscuit.");
  await pressOn(/^Save$/);
  await textOf(focused(page)).toBe("Edit");
  expect((await call("get", { id: "dog" })).text).toBe("My whippet is called Biscuit.");
  await keyboard.press("Escape");
  await textOf(focused(page)).toMatch(/^user My whippet/);

  await keyboard.press("Enter");
  await pressOn(/^Forget…$/);
  await pressOn(/^Forget 1 memory$/);
  await eventually(storedIds).not.toContain("dog");
  await page.locator("main:focus").waitFor();
});

test("picked files are imported one by one, and a bad one gets its error even after the dialog is closed", async () => {
  const { page, storedIds } = await pageWith([], { expectedErrors: /status of 4/ });
  await button(page, "Import a file").click();
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page
    .locator("[type=file]")
    .setInputFiles([file("bad.jsonl", '{"text":"a"}\n{"text":'), file("good.jsonl", jsonLines(notes(2)))]);
  await button(page.getByRole("dialog"), "Import").click();
  await textsOf(page.locator(".file")).toEqual([
    expect.stringMatching(/^bad.jsonl.*2/),
    expect.stringContaining("Added 2 memories"),
  ]);
  expect(await page.getByRole("alert").count()).toBe(1);
  expect(await storedIds()).toEqual(["0", "1"]);

  const { release } = await hold(page, "v1/import");
  await button(page.getByRole("dialog"), "Import").click();
  await button(page, "Close").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  release();
  await textOf(page.locator(".notice")).toMatch(/^Not imported.*bad.jsonl/);
});

test("a dropped file shows its progress, and then that of its vectors", async () => {
  // The embedder waits at each note whose number has not been let through.
  const [gate, config] = ["gate", "config.mjs"].map((name) => join(tempFolder(), name));
  writeFileSync(gate, "0");
  writeFileSync(
    config,
    `import { readFileSync } from "node:fs";
    import { setTimeout as sleep } from "node:timers/promises";
    const isHeld = (text) => Number(/Garden note (\\d+)/.exec(text)?.[1]) >= Number(readFileSync(${JSON.stringify(gate)}, "utf8"));
    async function embed(texts, kind) {
      while (kind === "document" && texts.some(isHeld)) await sleep(20);
      return texts.map((text) => [1, text.length]);
    }
    export default { embedder: { id: "gated", embed } };`,
  );
  const page = await openPage((await serve("--config", config)).link);
  await page.getByText("Nothing is remembered yet").waitFor();
  const { release } = await hold(page, "v1/import");
  await drop(page, "garden.jsonl", jsonLines(notes(900)));
  await page.getByLabel("Into the memory of").fill("bo");
  await button(page.getByRole("dialog"), "Import").click();
  await page.getByRole("dialog").getByRole("progressbar").waitFor();
  release();
  await button(page, "Done").click();
  await textOf(page.getByLabel("User")).toBe("bo · 900 memories");

  writeFileSync(gate, "600");
  await textOf(page.locator(".embedding")).toMatch(/Making vectors: \d+ of 900 memories/);
  writeFileSync(gate, "900");
  await page.locator(".embedding").waitFor({ state: "detached" });
});
