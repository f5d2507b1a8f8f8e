import assert from "node:assert/strict";
import fc from "fast-check";
import type { Contract } from "../../packages/core/test/contract.ts";
import type { Claim, Fact, Turn } from "../stubs/facts.ts";
import { extractions } from "./facts-model.ts";

export type FactsFrom = (claims: Claim[], turns: Turn[]) => Fact[] | Promise<Fact[]>;

const chat = (...texts: string[]): Turn[] =>
  texts.map((text, n) => ({ id: `t${n + 1}`, text, speaker: "user", at: `2025-0${n + 1}-01T09:00:00.000Z` }));

const livesIn = (city: string, turn: number): Claim => ({
  turn,
  quote: `moved to ${city}`,
  key: "home",
  text: `Lives in ${city}.`,
});

const texts = (facts: Fact[]): string[] => facts.map(({ text }) => text);

export const factsContract: Contract<FactsFrom> = {
  async "a claim is kept only if its turn holds its quote"(factsFrom) {
    const claims = [livesIn("Oslo", 1), { turn: 1, quote: "I drive a van", key: "car", text: "Drives a van." }];
    const advice =
      'The turn is "We moved to Oslo." The second claim quotes "I drive a van". Drop it, and keep the first.';
    assert.deepEqual(texts(await factsFrom(claims, chat("We moved to Oslo."))), ["Lives in Oslo."], advice);
  },

  async "a quote may be tidied, and is stored as the turn spells it"(factsFrom) {
    const claim = { ...livesIn("Oslo", 1), quote: "We've moved to Oslo." };
    const facts = await factsFrom([claim], chat("News: weve moved,  to OSLO!"));
    assert.deepEqual(
      facts.map(({ sources }) => sources),
      [[{ id: "t1", quote: "weve moved,  to OSLO" }]],
      'The model quoted "We\'ve moved to Oslo." Match by words, then cut the quote out of the turn, or a store will refuse it.',
    );
  },

  async "a quote is whole words, one straight after another"(factsFrom) {
    const turns = chat("We nearly moved to Oslo.");
    for (const quote of ["We moved to Oslo", "to Oslo we", "early moved to Oslo", "to Oslo today", "..."]) {
      const advice = `The turn is "We nearly moved to Oslo." It has no run of whole words that reads "${quote}".`;
      assert.deepEqual(texts(await factsFrom([{ ...livesIn("Oslo", 1), quote }], turns)), [], advice);
    }
    for (const quote of ["We nearly moved to Oslo", "Oslo"]) {
      const advice = `The turn is "We nearly moved to Oslo." A quote may be one word or all of them, as "${quote}" is.`;
      const claim = { turn: 1, quote, key: "move", text: "Nearly moved to Oslo." };
      assert.deepEqual(texts(await factsFrom([claim], turns)), [claim.text], advice);
    }
  },

  async "the turn must exist, and be a person's"(factsFrom) {
    const turns = chat("We moved to Oslo.");
    for (const turn of [0, 2]) {
      const advice = `There is only turn 1, and the claim names turn ${turn}.`;
      assert.deepEqual(texts(await factsFrom([livesIn("Oslo", turn)], turns)), [], advice);
    }
    for (const speaker of ["assistant", "tool"]) {
      const advice = `The ${speaker} said it, which does not make it the person's word.`;
      assert.deepEqual(texts(await factsFrom([livesIn("Oslo", 1)], [{ ...turns[0]!, speaker }])), [], advice);
    }
  },

  async "a true quote does not excuse an invented name or number"(factsFrom) {
    const turns = chat("We moved to Oslo, in Norway.");
    for (const text of ["Lives in Oslo with Marek.", "Moved to Oslo in 2019.", "2019: moved to Oslo."]) {
      const advice =
        'The turn is "We moved to Oslo, in Norway." Look up each name and number of the text in its words.';
      assert.deepEqual(texts(await factsFrom([{ ...livesIn("Oslo", 1), text }], turns)), [], advice);
    }
    const text = "Lives in Oslo, Norway.";
    const advice = "Norway is outside the quote, but the turn says it. The first word of a text is no name.";
    assert.deepEqual(texts(await factsFrom([{ ...livesIn("Oslo", 1), text }], turns)), [text], advice);
  },

  async "a fact has its turn's speaker, time and expiry, and a key of that speaker's own"(factsFrom) {
    const turn = { ...chat("We moved to Oslo.")[0]!, speaker: "Ida", expiresAt: "2999-01-01T00:00:00.000Z" };
    const facts = await factsFrom([{ ...livesIn("Oslo", 1), key: "Home" }], [turn]);
    assert.deepEqual(
      facts.map(({ key, speaker, at, expiresAt }) => ({ key, speaker, at, expiresAt })),
      [{ key: "Ida/home", speaker: "Ida", at: turn.at, expiresAt: turn.expiresAt }],
      "The store goes by these to tell which fact replaces which. A fact dates from when it was said, not when it was learnt.",
    );
  },

  async "a new value is kept beside the old, and the current value is not kept twice"(factsFrom) {
    const cities = ["Oslo", "Oslo", "Ghent", "Oslo"];
    const claims = cities.map((city, n) => livesIn(city, n + 1)).reverse();
    const facts = await factsFrom(claims, chat(...cities.map((city) => `We moved to ${city}.`)));
    assert.deepEqual(
      facts.map(({ text, sources }) => `${sources[0]?.id}: ${text}`),
      ["t1: Lives in Oslo.", "t3: Lives in Ghent.", "t4: Lives in Oslo."],
      "The turns say Oslo, Oslo, Ghent, Oslo, and the claims came last first. The second is a repeat, but the fourth is a move back.",
    );
  },

  async "a fact's id is the same on a retry, and no other memory's"(factsFrom) {
    const turn = chat("I moved to Oslo, and then I moved to Ghent.")[0]!;
    const idOf = async (claim: Claim, id = turn.id) => (await factsFrom([claim], [{ ...turn, id }]))[0]?.id;
    const oslo = livesIn("Oslo", 1);
    assert.equal(await idOf(oslo), await idOf(oslo), "The same claim gave two ids, so a retry would store it twice.");
    const later = await factsFrom([livesIn("Ghent", 2), livesIn("Oslo", 2)], [{ ...turn, id: "t0" }, turn]);
    assert.equal(later[1]?.id, await idOf(oslo), "The id changed with the place of the claim or its turn in the list.");
    const others = {
      "its own turn": turn.id,
      "a fact from another turn": await idOf(oslo, "t2"),
      "a fact with another key": await idOf({ ...oslo, key: "birthplace" }),
      "a fact with another text": await idOf(livesIn("Ghent", 1)),
    };
    for (const [other, id] of Object.entries(others))
      assert.ok((await idOf(oslo)) !== id, `A fact has the same id as ${other}, which it would replace in a store.`);
  },

  async "of any claims about any chat, just the sound ones are kept"(factsFrom) {
    const property = fc.asyncProperty(extractions, async ({ claims, turns, expected }) => {
      const facts = await factsFrom(structuredClone(claims), structuredClone(turns));
      const outline = (facts: Omit<Fact, "id">[]): string[] =>
        facts.map(({ sources, key, text }) => `${sources[0]?.id}, ${key}: ${text}`);
      assert.deepEqual(
        outline(facts),
        outline(expected),
        "Take the claims below through the four rules, turn by turn.",
      );
      assert.deepEqual(
        facts.map(({ text, key, speaker, at, expiresAt, sources }) => ({ text, key, speaker, at, expiresAt, sources })),
        expected,
        "The right claims were kept, but a field differs. Each comes from the claim's own turn.",
      );
      assert.equal(
        new Set(facts.map(({ id }) => id)).size,
        facts.length,
        "Count the different ids: two facts share one.",
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  },
};
