import { expect, test } from "vitest";
import { analyse, passagesOf } from "../src/index.ts";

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

test("marks that change a word in their script are kept", () => {
  expect(analyse("काम")).not.toEqual(analyse("कम"));
  expect(analyse("バス")).not.toEqual(analyse("パス"));
});

test("a huge word becomes one short term", () => {
  expect(analyse("a".repeat(200_000))).toEqual(["a".repeat(64)]);
});

test("a long text is embedded in passages that leave nothing out", () => {
  const text = Array.from({ length: 200 }, (_, n) => `Sentence number ${n} is here.`).join(" ");
  const passages = passagesOf({ text });
  expect(passages.length).toBeGreaterThan(5);
  expect(passages.every((passage) => passage.endsWith("."))).toBe(true);
  expect(passages.join(" ")).toBe(text);
});
