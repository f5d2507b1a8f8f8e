import type { Embedder } from "@agent-memlab/core";
import { type Block, layOutBlocks, type Positioned, pack, selectBlocks } from "agent-memlab/assemble";
import { defaultLayout, type Layout, type LayoutOptions, type Printable } from "agent-memlab/format";
import { type Arm, BLOCK_SIZE, BUDGET, SMALL_GAP, STRETCH } from "./design.ts";
import type { Model } from "./model.ts";
import { rankBothWays } from "./rankings.ts";
import { extend } from "./reader.ts";
import { evidenceRecall, lineOf, shuffled, spanOf, type Trial } from "./trials.ts";

export type Prompt = Positioned & { recall: number };
export type Tools = Pick<Model, "encode" | "decode"> & { embedder: Embedder };

const OPENING = "Parts of a conversation:\n";

// Given its chat template, so small a reader restates the question at length. One worked example keeps it brief.
const closing = (question: string): string =>
  `\nAnswer from the conversation in a few words.\nQ: Who is talking?\nA: two friends\nQ: ${question}\nA:`;

const EMPTY: Positioned = { tokens: [], positions: [] };

/** The prompt of every arm for one question. */
export const promptsFor = async (trial: Trial, tools: Tools): Promise<Record<Arm, Prompt>> => ({
  ...(await blockArms(trial, tools)),
  ...(await textArms(trial, tools)),
});

async function selections(
  trial: Trial,
  { decode, embedder }: Tools,
): Promise<Record<"newest" | "bm25" | "fusion" | "oracle", Block[]>> {
  const items = trial.blocks.map((block) => ({ ...block, id: String(block.start), text: decode(block.tokens) }));
  const hits = await rankBothWays(items, trial.question.text, embedder);
  const newest = trial.blocks.toReversed();
  const fusion = hits.fusion.map((hit) => hit.memory);
  const evidenceIn = (block: Block): number => evidenceRecall(trial, [spanOf(block)]);

  // Every selection spends the whole budget: BM25 is topped up with the newest blocks, and the oracle with fusion's.
  const select = (ranked: readonly Block[]): Block[] => selectBlocks(ranked, { budget: BUDGET });
  return {
    newest: select(newest),
    bm25: select([...hits.bm25.map((hit) => hit.memory), ...newest]),
    fusion: select(fusion),
    oracle: select(fusion.toSorted((a, b) => evidenceIn(b) - evidenceIn(a))),
  };
}

type TextArm = "timeOrder" | "scoreOrder" | "noDates";

async function blockArms(trial: Trial, tools: Tools): Promise<Record<Exclude<Arm, TextArm>, Prompt>> {
  const { newest, bm25, fusion, oracle } = await selections(trial, tools);
  const opening = extend(EMPTY, tools.encode(OPENING));
  const question = tools.encode(`\n${closing(trial.question.text)}`);
  const offset = opening.tokens.length;

  // The opening starts at position 0 in every arm, and the question is laid out as one more block.
  function prompt(blocks: readonly Block[], placed: readonly Block[], positions: "holes" | "repacked"): Prompt {
    const rest = layOutBlocks(placed, { positions, offset });
    return {
      tokens: [...opening.tokens, ...rest.tokens],
      positions: [...opening.positions, ...rest.positions],
      recall: evidenceRecall(trial, blocks.map(spanOf)),
    };
  }
  const questionAt = (start: number): Block => ({ start, tokens: question });
  const holes = (blocks: Block[]): Prompt => prompt(blocks, [...blocks, questionAt(STRETCH)], "holes");
  const repacked = (blocks: Block[]): Prompt => prompt(blocks, [...blocks, questionAt(STRETCH)], "repacked");
  function spaced(first: number, gap: number): Prompt {
    const startOf = (index: number): number => first + index * (BLOCK_SIZE + gap);
    const moved = oracle.map(({ tokens }, index) => ({ start: startOf(index), tokens }));
    return prompt(oracle, [...moved, questionAt(startOf(oracle.length))], "holes");
  }
  const shuffle = (name: string): Prompt => repacked(shuffled(oracle, ({ start }) => `${name} ${trial.id} ${start}`));

  return {
    nothing: repacked([]),
    newest: repacked(newest),
    bm25Holes: holes(bm25),
    bm25Repacked: repacked(bm25),
    fusionHoles: holes(fusion),
    fusionRepacked: repacked(fusion),
    oracleHoles: holes(oracle),
    oracleRepacked: repacked(oracle),
    // Rotary positions see only distances, so moving the whole prompt would change nothing. Here the opening stays.
    late: spaced(STRETCH - BUDGET, 0),
    shuffled: shuffle("first"),
    reshuffled: shuffle("second"),
    gaps: spaced(0, SMALL_GAP),
  };
}

/** Whole turns, packed once in the default layout and then printed three ways, so that only the layout differs. */
async function textArms(trial: Trial, { encode, embedder }: Tools): Promise<Record<TextArm, Prompt>> {
  const items = trial.turns.map((turn) => ({ id: turn.id, text: lineOf(turn), turn }));
  const { fusion } = await rankBothWays(items, trial.question.text, embedder);
  const hits = fusion.map(({ memory: { turn }, ...hit }) => ({ ...hit, memory: { ...turn, sequence: turn.start } }));
  const layout = (options: LayoutOptions): Layout<Printable> =>
    defaultLayout({ ...options, tokenizer: (text) => encode(text).length });
  const standard: LayoutOptions = { order: "time", dates: "headings" };
  const kept = pack(hits, { budget: BUDGET, layout: layout(standard) }).kept.map((hit) => hit.memory);

  const print = (options: LayoutOptions): Prompt => ({
    ...extend(EMPTY, encode(layout(options).render(kept).text + closing(trial.question.text))),
    recall: evidenceRecall(trial, kept),
  });
  return {
    timeOrder: print(standard),
    scoreOrder: print({ ...standard, order: "score" }),
    noDates: print({ ...standard, dates: "none" }),
  };
}
