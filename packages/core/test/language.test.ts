import fc from "fast-check";
import { expect, it } from "vitest";
import { analyse, indexTerms, languageOf } from "../src/index.ts";

it.each([
  ["en", "Where did I park the van?"],
  ["en", "I am in Berlin"],
  ["en", "What does собака mean?"],
  ["en", "Dinner with François Müller at the café"],
  ["en", "The die is cast, my son: it is war"],
  [undefined, "Take care!"],
  [undefined, "Ben is in Paris"],
  [undefined, "Loves pasta, sushi, tacos, salsa"],
  [undefined, "Los Angeles trip"],
  [undefined, "best café nearby"],
  [undefined, "a_b c_d e_f www.example.com/de/la"],
  [undefined, "5 μ 👍"],
  ["de", "Was war gestern?"],
  ["de", "Ich schaue gern The Office mit meiner Frau"],
  ["de", "Ich weiß nicht, was собака auf Deutsch ist und wie man es sagt"],
  ["es", "¿Y la maleta?"],
  ["es", "donde esta mi pasaporte"],
  ["pt", "Onde está o meu passaporte?"],
  ["fr", "Où est mon passeport ?"],
  ["tr", "Anahtarı da aldım"],
  ["vi", "Hộ chiếu của tôi ở đâu?"],
  ["ru", "собака"],
  ["uk", "Що було вчора?"],
  ["fa", "گذرنامه من کجاست"],
  ["ja", "東京に行く"],
  ["zh", "我的iPhone在哪里"],
  ["und", "გამარჯობა"],
  ["und", "Hunde füttern"],
])("takes the language to be %s in %j", (language, text) => {
  expect(languageOf(text)).toBe(language);
});

it("files English under its words alone", () => {
  for (const text of ["The internationalisation of my café was a success", "Prefers dark roast coffee"])
    expect(indexTerms(text)).toEqual(analyse(text));
});

it("makes terms that any store can hold, in proportion to the text", () => {
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."ﷺ𐐀аاก่ำ्ι a") }));
  fc.assert(
    fc.property(texts, (text) => {
      const terms = indexTerms(text);
      expect(terms.filter((term) => !/^\S+$/.test(term) || !term.isWellFormed())).toEqual([]);
      expect(terms.length).toBeLessThanOrEqual(20 * text.length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
