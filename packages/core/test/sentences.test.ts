import fc from "fast-check";
import { expect, test } from "vitest";
import { sentencesOf, textsToEmbed } from "../src/index.ts";
import { awkwardText } from "./awkward-text.ts";

const cut = (text) => sentencesOf(text).map(({ from, to }) => text.slice(from, to));

test.each([
  [["Dr. Oye paid $3.50, e.g. for tea.", 'She said "No!"', "Why?"], " "],
  [["1. Boil water", "2. Add tea"], "\n"],
  [["A line that was\nwrapped goes on.", "This one is new."], "\n"],
  [["我住在北京。", "你呢？"], ""],
])("%j are told apart", (sentences, between) => {
  expect(cut(sentences.join(between))).toEqual(sentences);
});

test("cutting loses nothing but the space between sentences", () => {
  const squeezed = (text) => text.replace(/\s/g, "");
  fc.assert(
    fc.property(awkwardText, (text) => squeezed(cut(text).join("")) === squeezed(text)),
    { seed: 1 },
  );
});

// Stored vectors are matched to these texts by their place.
test("a person's sentences about themselves get vectors after the passages, and an assistant's get none", () => {
  const text = "I keep bees on the roof. When do they swarm? Never answer in verse.";
  expect(textsToEmbed({ text, speaker: "user" })).toEqual([
    `user: ${text}`,
    "user: I keep bees on the roof.",
    "user: Never answer in verse.",
  ]);
  for (const speaker of ["assistant", "Priya"])
    expect(textsToEmbed({ text, speaker })).toEqual([`${speaker}: ${text}`]);
});
