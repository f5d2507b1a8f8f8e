import { describe, expect, test } from "vitest";
import { promptsFor } from "../arms.ts";
import { ALL_ARMS, BLOCK_SIZE, BUDGET, SMALL_GAP, STRETCH } from "../design.ts";
import { drawTrials, evidenceRecall } from "../trials.ts";

// One token for each character, so that a prompt can be read back.
const encode = (text) => Array.from(text, (character) => character.codePointAt(0));
const decode = (tokens) => String.fromCodePoint(...tokens);
const embedder = { id: "vowels", embed: async (texts) => texts.map((t) => [..."aeiou"].map((v) => t.split(v).length)) };

const turns = Array.from({ length: 400 }, (_, n) => ({
  id: `t${n}`,
  speaker: "Ines",
  text: n === 200 ? "I took up the cello" : `Nothing new, day ${n}`,
  at: new Date(Date.UTC(2024, 0, 1 + Math.floor(n / 20))).toISOString(),
}));
const ask = (...evidence) => ({ text: "Who plays the cello?", answer: "Ines", kind: "single-hop", evidence });
const draw = (...questions) => drawTrials([{ id: "c", turns, questions }], encode);

const [trial] = draw(ask("t200"));
const prompts = await promptsFor(trial, ALL_ARMS, { encode, decode, embedder });
const gapsIn = ({ positions }) =>
  positions
    .slice(1)
    .map((at, i) => at - positions[i] - 1)
    .filter((gap) => gap !== 0);

describe("trials", () => {
  test("leave out a question whose evidence no stretch can hold", () => {
    expect(draw(ask("t0", "t399"), ask("t3", "t9")).map(({ id }) => id)).toEqual(["c/1"]);
  });

  test("hold the evidence whole, at any depth of a full stretch", () => {
    const depths = draw(...turns.filter((_, n) => n % 9 === 0).map(({ id }) => ask(id))).map(
      ({ question, blocks, turns }) => {
        const tokens = blocks.flatMap((block) => block.tokens);
        const { start, end, text } = turns.find(({ id }) => id === question.evidence[0]);
        expect(tokens).toHaveLength(STRETCH);
        expect(decode(tokens.slice(start, end))).toBe(`Ines: ${text}\n`);
        return Math.floor((4 * start) / STRETCH);
      },
    );
    expect(new Set(depths)).toEqual(new Set([0, 1, 2, 3]));
  });

  test("count evidence by the token", () => {
    const { start, end } = trial.turns.find(({ id }) => id === "t200");
    expect(evidenceRecall(trial, [{ start: start - 50, end: start + 13 }])).toBe(13 / (end - start));
  });
});

describe("arms", () => {
  test.each(["bm25", "fusion", "oracle"])("%s reads the same tokens with holes and re-packed", (selector) => {
    const [holes, repacked] = [prompts[`${selector}Holes`], prompts[`${selector}Repacked`]];
    expect(holes.tokens).toEqual(repacked.tokens);
    expect(holes.tokens).toHaveLength(prompts.nothing.tokens.length + BUDGET);
    expect(gapsIn(holes).reduce((sum, gap) => sum + gap)).toBe(STRETCH - BUDGET);
    expect(gapsIn(repacked)).toEqual([]);
  });

  test("the oracle keeps all the evidence", () => {
    expect(prompts.oracleRepacked.recall).toBe(1);
  });

  test("the whole stretch drops nothing, and has the oracle's tokens at the positions that holes leave them", () => {
    const { whole, oracleHoles, nothing } = prompts;
    const stretch = decode(trial.blocks.flatMap((block) => block.tokens));
    expect(decode(whole.tokens).replace(stretch, "")).toBe(decode(nothing.tokens));
    expect(whole.positions).toEqual([...whole.tokens.keys()]);
    expect(oracleHoles.positions.map((position) => whole.tokens[position])).toEqual(oracleHoles.tokens);
    expect(whole.recall).toBe(1);
  });

  test("an arm that needs no ranking is made without an embedder", async () => {
    expect(await promptsFor(trial, ["whole"], { encode, decode })).toEqual({ whole: prompts.whole });
  });

  test("each explanation changes one thing", () => {
    const { late, gaps, shuffled, reshuffled, oracleRepacked, oracleHoles } = prompts;
    expect([late.tokens, gaps.tokens]).toEqual([oracleRepacked.tokens, oracleRepacked.tokens]);
    expect(gapsIn(late)).toEqual([STRETCH - BUDGET]);
    expect([late.positions[0], late.positions.at(-1)]).toEqual([0, oracleHoles.positions.at(-1)]);
    expect(gapsIn(gaps)).toEqual(Array(BUDGET / BLOCK_SIZE).fill(SMALL_GAP));
    expect(shuffled.positions).toEqual(oracleRepacked.positions);
    expect(shuffled.tokens.toSorted()).toEqual(oracleRepacked.tokens.toSorted());
    expect(new Set([shuffled, reshuffled, oracleRepacked].map(({ tokens }) => decode(tokens))).size).toBe(3);
  });

  test("the layouts print the same memories", () => {
    const { timeOrder, scoreOrder, noDates } = prompts;
    const entries = ({ tokens }) => decode(tokens).match(/^- .*/gm);
    expect(entries(noDates)).toEqual(entries(timeOrder));
    expect(entries(scoreOrder)).not.toEqual(entries(timeOrder));
    expect(entries(scoreOrder).toSorted()).toEqual(entries(timeOrder).toSorted());
    expect([timeOrder, noDates].map(({ tokens }) => decode(tokens).includes("2024"))).toEqual([true, false]);
  });
});
