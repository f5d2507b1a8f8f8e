import { expect, onTestFinished, test, vi } from "vitest";
import { analyse, normalise, passagesOf } from "../src/index.ts";

test.each([
  ["Café crème", "cafe creme"],
  ["Straße in Łódź", "strasse in lodz"],
  ["She bought paintings", "buy painting"],
  ["Priya’s children", "priya child"],
  ["ＡＢＣ-１２３", "abc 123"],
  ["ΟΔΌΣ", "οδοσ"],
  ["l'école", "l ecole"],
])("%s is indexed like %s", (text, typed) => {
  expect(analyse(text)).toEqual(analyse(typed));
  expect(analyse(text)).not.toEqual([]);
});

test.each([
  ["我下个月搬到北京工作", "北京"],
  ["来週は京都へ行きます", "京都"],
  ["서울에서 살아요", "서울"],
  ["ฉันชอบกินมะม่วง", "มะม่วง"],
  ["新しいiPhoneを買った", "iphone"],
])("%s holds every term of %s", (sentence, word) => {
  expect(analyse(sentence)).toEqual(expect.arrayContaining(analyse(word)));
  expect(analyse(word)).not.toEqual([]);
});

test.each([
  ["v3.2.4", ["3.2.4", "3.2"], "3.4.2"],
  ["10.4.2.3", ["10.4.2.3"], "10.4.3.2"],
  ["retryFailedPayment", ["retryFailedPayment", "failed payments"], "retryPayment"],
  ["QX7731", ["qx7731", "7731"], "QX7713"],
])("the code %s is found by %j, and not by all of %s", (code, typed, other) => {
  for (const words of typed) expect(analyse(code)).toEqual(expect.arrayContaining(analyse(words)));
  expect(analyse(code)).not.toEqual(expect.arrayContaining(analyse(other)));
});

test("marks that change a word in their script are kept", () => {
  expect(analyse("काम")).not.toEqual(analyse("कम"));
  expect(analyse("バス")).not.toEqual(analyse("パス"));
});

test("a huge word becomes one short term", () => {
  expect(analyse("a".repeat(200_000))).toEqual(["a".repeat(64)]);
});

test.each([
  ["accents above and below", "\u0301\u0316"],
  ["marks that are kept", "\u20d0\u1dca"],
  ["marks that meet once the accents between them are gone", "\u20d0\u034f\u1dca\u034f"],
  ["signs that decompose into marks", "\u0f73\uff9e"],
  ["marks beyond the basic plane", "\u{1d165}\u{1d167}"],
])("a flood of %s is never sorted in one piece, which takes quadratic time", (_, marks) => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  onTestFinished(() => normalize.mockRestore());
  const terms = analyse(`green x${marks.repeat(25_000)} tea`);
  expect([terms[0], terms.at(-1)]).toEqual(["green", "tea"]);
  expect(Math.max(...normalize.mock.contexts.map((text) => text.length))).toBeLessThan(200);
});

test("normalising in pieces loses no mark", () => {
  const text = `e\u0301 x${"\u0301\u0316".repeat(100)}`;
  expect(normalise(text, "NFC")).toMatch(/^\u00e9 x/);
  expect(normalise(text, "NFC").normalize("NFD")).toBe(text.normalize("NFD"));
});

test("a long text is embedded in passages that leave nothing out", () => {
  const text = Array.from({ length: 200 }, (_, n) => `Sentence number ${n} is here.`).join(" ");
  const passages = passagesOf({ text });
  expect(passages.length).toBeGreaterThan(5);
  expect(passages.every((passage) => passage.endsWith("."))).toBe(true);
  expect(passages.join(" ")).toBe(text);
});
