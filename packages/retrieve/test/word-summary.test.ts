import { analyse, isForeign, languageOf } from "@agent-memlab/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashOf, summariseWords } from "../src/ranking/word-summary.ts";

const fragment = fc.constantFrom(
  ..."I my We you YOUR me bought running the o'clock don't Priya's l'ecole I've 's nicht ich habe porque".split(" "),
  ..."internationalisation retryPayment v3.2.4 A-1 snake_case 42 café 東京".split(" "),
  ...[" ", " ", " ", " ", ". ", "'", "_", "-", "\n"],
);
const texts = fc.array(fc.oneof({ arbitrary: fragment, weight: 5 }, fc.string())).map((parts) => parts.join(""));
const seeded = { seed: 1, numRuns: 3000 };

test("one pass over a text finds the terms and the pronouns that the patterns find", () => {
  const property = fc.property(texts, (text) => {
    expect(summariseWords(text)).toMatchObject({
      hashes: analyse(text).map(hashOf),
      firstPerson: text.match(/\b(?:i|me|my|we|our)\b/gi)?.length ?? 0,
      secondPerson: text.match(/\b(?:you|your)\b/gi)?.length ?? 0,
    });
  });
  fc.assert(property, seeded);
});

test("a foreign text is never passed as English, and plain English is", () => {
  const property = fc.property(texts, (text) => !isForeign(languageOf(text)) || summariseWords(text).mayBeForeign);
  fc.assert(property, { ...seeded, examples: [["Ich habe keine Zeit"]] });
  expect(summariseWords("We moved to Leeds in the spring.").mayBeForeign).toBe(false);
});

test("more words than the table holds are all read rightly", () => {
  const spell = (n: number): string => n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]!);
  const text = Array.from({ length: 70_000 }, (_, n) => spell(n % 68_000)).join(" ");
  expect(summariseWords(text).hashes.join()).toBe(analyse(text).map(hashOf).join());
});
