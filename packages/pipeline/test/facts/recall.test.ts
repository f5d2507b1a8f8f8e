import { describe, expect, test } from "vitest";
import { day, range } from "../../../store/test/support/helpers.ts";
import { ann, chat } from "../chat/chat.ts";
import { idleChats, model } from "../person/person.ts";
import { learning, user } from "./person.ts";

const times = (text, word) => text.split(word).length - 1;

describe.each([
  ["by keyword", false],
  ["with the model", model],
])("%s", (_, embedder) => {
  async function knowing(...texts) {
    const opened = await learning({ embedder });
    await opened.memory.add(idleChats, { user });
    await opened.tell(...texts);
    await opened.learn();
    return { ...opened, profile: async (more) => (await opened.memory.profile({ user, budget: 200, ...more })).text };
  }

  test("a fact and its source are never both paid for, and one of them always is", async () => {
    const { memory, recall, idOf } = await knowing("Oh, I work at Acme.");
    for (const budget of range(12).map((n) => 40 + 25 * n))
      expect(times(await recall("Acme", { budget }), "Acme")).toBe(1);
    const { text, why } = await memory.recall("Acme", { user, budget: 300, why: [await idOf("Oh, I work")] });
    expect(text).toContain("Works at Acme.");
    expect(why[0].answer).toMatch(/learnt from the other/);
  });

  test("the source is kept in its place when it says more", async () => {
    const text = await (await knowing("I work at Acme with Priya, on floor 12.")).recall("Where do I work?");
    expect([times(text, "Acme"), times(text, "floor 12")]).toEqual([1, 1]);
  });

  test("the turn behind a superseded fact comes only with the current one", async () => {
    const { recall } = await knowing("I own a kayak and work at Acme.", "Guess who started at Globex");
    const texts = await Promise.all(range(30).map((n) => recall("Acme", { budget: 20 + 3 * n })));
    expect(texts.filter((text) => text.includes("Acme")).length).toBeGreaterThan(0);
    expect(texts.filter((text) => text.includes("Acme") && !text.includes("Globex"))).toEqual([]);
    expect(await recall("Acme", { asOf: day(1) })).not.toContain("Globex");
  });

  test("a correction is shown with the turn that it corrects, and alone in the profile", async () => {
    const { memory, recall, profile, idOf } = await knowing("I live in Olso.");
    await memory.update(await idOf("Lives in"), { text: "Lives in Bergen." }, { user });
    expect(await recall("Olso")).toMatch(/Olso.*Bergen/s);
    expect(await profile()).toMatch(/^(?!.*Olso).*Bergen/s);
  });

  test("the profile is the current facts, the rules, and what no fact covers", async () => {
    const said = [
      "I work at Acme.",
      "Always answer me in French. I live in Oslo.",
      "I started at Globex.",
      "I'm allergic to wasps.",
    ];
    const { profile } = await knowing(...said);
    const text = await profile();
    for (const words of ["Works at Globex.", "Lives in Oslo.", "in French", "allergic to wasps"])
      expect(text).toContain(words);
    expect(["Acme", "Globex", "Oslo"].map((word) => times(text, word))).toEqual([0, 1, 1]);
    expect(await profile({ asOf: day(1) })).toContain("Works at Acme.");
  });

  test("prepare leaves out a fact whose turn is in the window", async () => {
    const { memory } = await knowing("I work at Acme.");
    const messages = chat("I work at Acme.", "Noted.", "Where do I work?");
    const sent = async (messages, session) =>
      (await memory.prepare(messages, { ...ann, session, budget: 2000 })).recalled.text;
    expect(await sent(messages, "s1")).not.toContain("Acme");
    expect(await sent(messages.slice(2), "new")).toContain("Works at Acme.");
  });
});
