import fc from "fast-check";
import ranks from "gpt-tokenizer/bpeRanks/o200k_base";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import * as unicode from "gpt-tokenizer/encodingParams/unicode16Data";
import { expect, test } from "vitest";
import { o200k } from "../src/index.ts";
import { UNICODE, VOCABULARY } from "../src/o200k/data.ts";
import { packVocabulary, rankOf } from "../src/o200k/vocabulary.ts";
import { awkwardText } from "./awkward-text.ts";

const reference = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });
const agrees = (text: string): boolean => o200k(text) === reference(text);
const words = ranks.filter((token) => typeof token === "string");

test("the packed data is gpt-tokenizer's: if not, run scripts/o200k.ts", () => {
  const [tokens, table] = [ranks.map((token) => Buffer.from(token as string)), atob(VOCABULARY)];
  expect(table === packVocabulary(tokens)).toBe(true);
  expect(tokens.findIndex((bytes, rank) => rankOf(table, bytes, 0, bytes.length) !== rank)).toBe(-1);
  expect(UNICODE).toEqual({
    letter: unicode.UNICODE_16_LETTER_RANGES,
    number: unicode.UNICODE_16_NUMBER_RANGES,
    upper: unicode.UNICODE_16_O200K_UPPER_RANGES,
    lower: unicode.UNICODE_16_O200K_LOWER_RANGES,
  });
});

test.each([
  "",
  "They'RE sure it's Priya's, and I'LL say we've WON'T. It'ſ odd.",
  "const total = items.map((it) => it.price * 1234567.89);\r\n\r\n\t// see https://example.org/a/b/\n/",
  "Größere Übungen. Где вокзал? أين المحطة؟ स्टेशन कहाँ है? สถานีอยู่ที่ไหน 駅はどこですか。역이 어디예요?",
  "👩‍👩‍👧 🇵🇹 ١٢٣٤ ½ 𝟘𝟙𝟚𝟛 ǅ ʰ e\u0301\u0301 \u0301a \ufeffusing \u0085\u00a0\u3000x",
  "Letters that are newer than Unicode 16: a\u088fb \ua7ceA \u{10940}'s \u0295A",
  "<|endoftext|> <|im_start|>",
])("%j counts as in gpt-tokenizer", (text) => {
  expect(o200k(text)).toBe(reference(text));
});

test.each(["a", "A", "ab", " ", "\n", " \n", "7", "=", "é", "東", "😀", "\ud83d"])(
  "so does a long run of %j",
  (unit) => {
    const text = unit.repeat(20_001);
    expect(o200k(text)).toBe(reference(text));
  },
);

test("so does half of a surrogate pair, in each token that has the replacement character", () => {
  const texts = words.filter((word) => word.includes("\ufffd")).map((word) => word.replaceAll("\ufffd", "\ud83d"));
  expect(texts.length).toBeGreaterThan(0);
  expect(texts.filter((text) => !agrees(text))).toEqual([]);
});

const runTogether = fc.array(fc.nat(words.length - 1)).map((places) => places.map((place) => words[place]).join(""));

test.each([
  ["ASCII", fc.string({ unit: "binary-ascii", maxLength: 40, size: "max" })],
  ["any characters", fc.string({ unit: "binary", maxLength: 20 })],
  ["awkward text", awkwardText],
  ["tokens run together", runTogether],
])("so do random strings of %s", (_, texts) => {
  fc.assert(fc.property(texts, agrees), { seed: 1, numRuns: 2000 });
});
