import { expect, test } from "vitest";
import { answerF1 } from "../f1.ts";

test.each([
  ["ignores case, punctuation and articles", "The Red-Kite, and a fox!", "redkite fox", "single-hop", 1],
  ["stems", "paintings", "painted", "single-hop", 1],
  ["weighs precision against recall", "she plays cello daily", "cello", "single-hop", 0.4],
  ["matches a repeated word once", "cello cello cello", "cello", "single-hop", 0.5],
  ["gives nothing for silence", "", "cello", "single-hop", 0],
  ["gives nothing when both sides are only articles", "the", "a", "single-hop", 0],
  ["does not split a date at its comma", "4 March", "4 March, 2021", "temporal", 0.8],
  ["matches each item of a list", "rowing, chess, golf", "chess, judo", "multi-hop", 0.5],
  ["stops an open-domain answer at its semicolon", "yes", "Yes; he owns a boat", "open-domain", 1],
  ["keeps the semicolon's tail elsewhere", "yes", "Yes; he owns a boat", "single-hop", 0.4],
])("F1 %s", (_name, answer, gold, kind, expected) => {
  expect(answerF1(answer, gold, kind)).toBeCloseTo(expected);
});
