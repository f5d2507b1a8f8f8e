import { claudeTokens, defaultLayout, o200k } from "agent-memlab/format";
import { anthropicMessages, packHistory } from "agent-memlab/history";
import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardMemories, awkwardText } from "../../core/test/awkward-text.ts";
import { chat, filler, open } from "./chat/chat.ts";

test("it is a whole number, and at least 1.8 times o200k", () => {
  expect(claudeTokens("")).toBe(0);
  expect(claudeTokens("one two three four five")).toBe(9);
  const isHighEnough = (text) => Number.isInteger(claudeTokens(text)) && 10 * claudeTokens(text) >= 18 * o200k(text);
  fc.assert(fc.property(awkwardText, isHighEnough));
});

// The counts are those of @anthropic-ai/tokenizer 0.0.4, which has the vocabulary of Claude 2.
test.each([
  ["आज मौसम अच्छा है इसलिए मैं अपने दोस्त के साथ पार्क में टहलने गया।", 72],
  ["오늘 날씨가 좋아서 친구와 함께 공원에 산책을 하러 갔습니다.", 40],
])("it covers %s, for which 1.8 times o200k is too few", (text, tokens) => {
  expect(1.8 * o200k(text)).toBeLessThan(tokens);
  expect(claudeTokens(text)).toBeGreaterThanOrEqual(tokens);
});

test("a layout's prices under it cover the text that is rendered", () => {
  const layout = defaultLayout({ tokenizer: claudeTokens });
  const priceOf = (kept) => kept.reduce((sum, next, place) => sum + layout.price(next, kept.slice(0, place)), 0);
  fc.assert(fc.property(awkwardMemories, (kept) => priceOf(kept) >= layout.render(kept).tokens));
});

test("a window, a prepared turn and a context all leave Claude its margin", async () => {
  const { memory } = await open({ tokenizer: claudeTokens });
  const messages = chat(...filler(40), "Spell number 3 again.");
  const [budget, format] = [1000, anthropicMessages];
  await memory.record(messages, { user: "ann", session: "s1", format });

  const packed = await packHistory(messages, { budget, format, tokenizer: claudeTokens });
  const turn = await memory.prepare(messages, { user: "ann", session: "s1", budget, format });
  const context = await memory.recall("number", { user: "ann", budget });
  const texts = [packed, turn].map((it) => it.messages.map(({ content }) => content).join(" "));
  for (const text of [...texts, context.text]) {
    expect(1.8 * o200k(text)).toBeLessThanOrEqual(budget);
    expect(1.8 * o200k(text)).toBeGreaterThan(budget / 2);
  }
});
