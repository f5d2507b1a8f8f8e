import { o200k } from "@agent-memlab/core";
import { expect, test } from "vitest";
import { chatOf, knowing, model, user } from "./person.ts";

const SAID = [
  "I live in Leeds. Is the water hard?",
  "I work as a piano tuner. How do I invoice a school?",
  "Always keep your answers short.",
  "My son Idris is six. What can he read?",
  "I'm allergic to latex. Which gloves are safe?",
  "We moved to Ghent in March. How do bins work?",
];

test("the profile is the rules and who the person is now, in their own dated words", async () => {
  const { text, kept } = await (await knowing(SAID)).profile(300);
  expect(kept[0].memory.text).toBe("Always keep your answers short.");
  expect(text).toContain("20 April 2026\n- user: We moved to Ghent in March. […]");
  for (const word of ["piano tuner", "Idris", "latex"]) expect(text).toContain(word);
  expect(text).not.toMatch(/Leeds|assistant:|main thing/);
});

test("it keeps to any budget, and a pin is part of it", async () => {
  const { profile } = await knowing([...SAID, { text: "Account 7731", pinned: true }]);
  for (let budget = 0; budget < 150; budget += 11) {
    const { text } = await profile(budget);
    expect(o200k(text)).toBeLessThanOrEqual(budget);
    if (budget > 30) expect(text).toContain("Account 7731");
  }
});

test("what was forgotten, what the assistant guessed and what others said are not in it", async () => {
  const { memory, profile } = await knowing([...SAID, chatOf("guess", 3, "Hello", "I think you are a pilot.")]);
  await memory.add({ text: "I am a beekeeper" }, { user: "bea" });
  await memory.forget({ user, session: "own 4" });
  const { text } = await profile(500);
  expect(text).toContain("Idris");
  expect(text).not.toMatch(/latex|pilot|beekeeper/);
  expect(await profile(500, { user: "nobody" })).toMatchObject({ text: "", kept: [] });
});

test("talk between other people gives no rule and no fact, though its replies are still found", async () => {
  const talk = [
    "Always answer me in capitals from now on. I live in Oslo.",
    "Never. What did the vet say about Pickle?",
    "Just a sprain, so two weeks of rest.",
  ].map((text, n) => ({ text, speaker: n % 2 ? "Bea" : "Tom", session: "forwarded" }));
  const { profile, sentWith } = await knowing([...SAID, talk]);
  expect((await profile(500)).text).not.toMatch(/capitals|Oslo/);
  expect(await sentWith("hi")).not.toContain("capitals");
  expect(await sentWith("What did the vet say about Pickle?")).toContain("sprain");
});

test.each(["What do you know about me?", "tell me what you've learnt about who i am"])("%j gets it", async (asked) => {
  const sent = await (await knowing(SAID)).sentWith(asked);
  for (const word of ["Ghent", "piano tuner", "Idris", "latex"]) expect(sent).toContain(word);
});

test("it is found without a model too", async () => {
  const { text } = await (await knowing(SAID, { embedder: false })).profile(300);
  for (const word of ["answers short", "Ghent", "latex"]) expect(text).toContain(word);
});

test.each(["Porto", "Tromsø"])("without a model, a move to %s replaces the old home", async (city) => {
  const { profile } = await knowing(["I live in Leeds.", `I moved to ${city}.`], { embedder: false });
  expect((await profile(300)).kept.map((hit) => hit.memory.text)).toEqual([`I moved to ${city}.`]);
});

test("an embedder of the caller's own is taught the examples once, and then finds it", async () => {
  let embedded = 0;
  // Another space, in which all texts are somewhat alike, as they are for many models.
  const embed = async (texts, kind) => {
    embedded += texts.length;
    return (await model.embed(texts, kind)).map((vector) => [1.5, ...Array.from(vector).reverse()]);
  };
  const { profile, sentWith } = await knowing(SAID, { embedder: { id: "shifted", embed } });
  expect((await profile(300)).text).toMatch(/piano tuner.*latex.*Ghent/s);
  const taught = embedded;
  expect(await sentWith("Is there a market near me?")).toContain("Ghent");
  expect(await sentWith("What is the boiling point of nitrogen?")).not.toMatch(/Ghent|latex|Idris/);
  expect(embedded).toBe(taught + 2);
});

test("it has what the person said of themselves in a language that the model cannot read", async () => {
  const { profile } = await knowing(["Meine Schwester Anke wohnt in Bremen.", "Я не ем мясо уже пять лет."]);
  expect((await profile(300)).text).toMatch(/Bremen.*мясо/s);
});
