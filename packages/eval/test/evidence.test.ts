import { evidenceShown } from "@agent-memlab/eval";
import { pack } from "agent-memlab/assemble";
import { evaluate, renderHtml } from "agent-memlab/eval";
import { describe, expect, test } from "vitest";
import { scoresOf } from "./samples.ts";

const [BUS, NUTS] = ["The bus was late again.", "Nuts make me ill."];
const diary = { id: "diary", text: `${BUS}\n${NUTS} ${"It rained all afternoon. ".repeat(20)}`.trim() };
const question = { text: "Do nuts make me ill?", evidence: ["diary"], spans: { diary: NUTS } };

const run = (asked, options = {}) =>
  evaluate(
    { name: "diary", conversations: [{ memories: [diary, { id: "tea", text: "I like tea" }], questions: [asked] }] },
    { embedder: false, budgets: [40], ...options },
  );
const offering = (excerpt) => () => [{ memory: diary, excerpt }];

describe("evidenceShown", () => {
  test.each([
    ["the whole memory", undefined, 1],
    ["an excerpt that holds the span", `[…] ${NUTS} […]`, 1],
    ["an excerpt of other words", `${BUS} […]`, 0],
    ["an excerpt of part of the span", "[…] Nuts make […]", 0],
  ])("of a span, given %s", (_, excerpt, share) => {
    expect(evidenceShown(question, [{ memory: diary, excerpt }])).toBe(share);
  });

  test("a span may cross sentences, however they are spaced, but not a gap", () => {
    const crossing = { evidence: ["diary"], spans: { diary: "again.\nNuts" } };
    expect(evidenceShown(crossing, [{ memory: diary, excerpt: `${BUS} ${NUTS} […]` }])).toBe(1);
    expect(evidenceShown(crossing, [{ memory: diary, excerpt: `${BUS} […] ${NUTS}` }])).toBe(0);
  });

  test("evidence with no span needs the whole memory, and another memory's words do not count", () => {
    const other = { id: "constructor", text: diary.text };
    const both = { ...question, evidence: ["diary", "constructor"] };
    expect(evidenceShown(both, [{ memory: other, excerpt: `[…] ${NUTS} […]` }])).toBe(0);
    expect(evidenceShown(both, [{ memory: other }])).toBe(0.5);
  });
});

describe("evaluate", () => {
  test("scores excerpts by the span, which is all that the oracle pays for", async () => {
    const arms = { right: offering(`[…] ${NUTS} […]`), wrong: offering(`${BUS} […]`), whole: () => ["diary"] };
    const { overall } = await run(question, { arms });
    const recalls = ["right", "wrong", "whole", "oracle"].map((arm) => scoresOf(overall, arm).recall[0]);
    expect(recalls).toEqual([1, 0, 0, 1]);
  });

  test("a miss says when an excerpt left the evidence out", async () => {
    const report = await run(question, { arms: { wrong: offering(`${BUS} […]`), none: () => [] } });
    const missedBy = (arm) => report.misses.find((miss) => miss.arm === arm).missed[0];
    expect(missedBy("wrong")).toMatchObject({ id: "diary", rank: 1, span: NUTS, excerpt: `${BUS} […]` });
    expect(missedBy("none").excerpt).toBeUndefined();
    expect(renderHtml(report)).toMatch(/left out by this excerpt.*The bus was late again\. \[…\]/s);
  });

  test("a packer that ignores excerpts is credited with the whole memory that it shows", async () => {
    const ignoring = (hits, options) => {
      const packed = pack(
        hits.map((hit) => ({ ...hit, excerpt: undefined })),
        options,
      );
      return { ...packed, kept: packed.kept.map((hit) => ({ ...hit, excerpt: `${BUS} […]` })) };
    };
    const { overall } = await run({ ...question, spans: {} }, { budgets: [500], arms: { mine: { pack: ignoring } } });
    expect(scoresOf(overall, "mine").recall).toEqual([1]);
  });

  test("an excerpt in other words than the memory's is refused", async () => {
    const arms = { mine: offering("[…] Nuts are fine. […]") };
    await expect(run(question, { arms })).rejects.toThrow(/excerpt of "diary" is not word for word/);
  });

  test.each([
    ["is not in the memory", { diary: "Nuts are fine" }, /spans\["diary"\] is not in the text of that memory/],
    ["is of no evidence", { tea: "I like tea" }, /spans names "tea", which is not in its evidence/],
    ["has no id", NUTS, /spans must be an object like \{"m1": /],
    ["is in a list", [NUTS], /spans must be an object like \{"m1": /],
    ["is blank", { diary: " " }, /spans.*diary.* must not be empty/],
  ])("a span that %s is refused", async (_, spans, message) => {
    await expect(run({ ...question, spans })).rejects.toThrow(message);
  });
});
