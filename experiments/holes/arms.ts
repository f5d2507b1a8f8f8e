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

/** The prompts of the wanted arms for one question. Nothing is embedded unless one of them needs a ranking. */
export async function promptsFor<A extends Arm>(
  trial: Trial,
  wanted: readonly A[],
  tools: Tools,
): Promise<Record<A, Prompt>> {
  const prompts: Partial<Record<Arm, Prompt>> = unrankedArms(trial, tools);
  if (!wanted.every((arm) => arm in prompts)) {
    Object.assign(prompts, await rankedArms(trial, tools), await textArms(trial, tools));
  }
  return Object.fromEntries(wanted.map((arm) => [arm, prompts[arm]])) as Record<A, Prompt>;
}

type Placement = { positions: "holes" | "repacked"; questionAt?: number };

/** The opening starts at position 0 in every arm, and the question is laid out as one more block. */
function blockPrompt(trial: Trial, blocks: readonly Block[], placement: Placement, { encode }: Tools): Positioned {
  const { positions, questionAt = STRETCH } = placement;
  const opening = extend(EMPTY, encode(OPENING));
  const question = { start: questionAt, tokens: encode(`\n${closing(trial.question.text)}`) };
  const rest = layOutBlocks([...blocks, question], { positions, offset: opening.tokens.length });
  return { tokens: [...opening.tokens, ...rest.tokens], positions: [...opening.positions, ...rest.positions] };
}

const recallOf = (trial: Trial, blocks: readonly Block[]): number => evidenceRecall(trial, blocks.map(spanOf));

const select = (ranked: readonly Block[]): Block[] => selectBlocks(ranked, { budget: BUDGET });

type UnrankedArm = "nothing" | "newest" | "whole";
type TextArm = "timeOrder" | "scoreOrder" | "noDates";
type RankedArm = Exclude<Arm, UnrankedArm | TextArm>;

function unrankedArms(trial: Trial, tools: Tools): Record<UnrankedArm, Prompt> {
  const repacked = (blocks: readonly Block[]): Prompt => ({
    ...blockPrompt(trial, blocks, { positions: "repacked" }, tools),
    recall: recallOf(trial, blocks),
  });
  return { nothing: repacked([]), newest: repacked(select(trial.blocks.toReversed())), whole: repacked(trial.blocks) };
}

async function selections(
  trial: Trial,
  { decode, embedder }: Tools,
): Promise<Record<"bm25" | "fusion" | "oracle", Block[]>> {
  const items = trial.blocks.map((block) => ({ ...block, id: String(block.start), text: decode(block.tokens) }));
  const hits = await rankBothWays(items, trial.question.text, embedder);
  const fusion = hits.fusion.map((hit) => hit.memory);

  // Every selection spends the whole budget: BM25 is topped up with the newest blocks, and the oracle with fusion's.
  return {
    bm25: select([...hits.bm25.map((hit) => hit.memory), ...trial.blocks.toReversed()]),
    fusion: select(fusion),
    oracle: select(fusion.toSorted((a, b) => recallOf(trial, [b]) - recallOf(trial, [a]))),
  };
}

async function rankedArms(trial: Trial, tools: Tools): Promise<Record<RankedArm, Prompt>> {
  const { bm25, fusion, oracle } = await selections(trial, tools);
  const prompt = (blocks: readonly Block[], placement: Placement, placed = blocks): Prompt => ({
    ...blockPrompt(trial, placed, placement, tools),
    recall: recallOf(trial, blocks),
  });
  const holes = (blocks: Block[]): Prompt => prompt(blocks, { positions: "holes" });
  const repacked = (blocks: Block[]): Prompt => prompt(blocks, { positions: "repacked" });
  function spaced(first: number, gap: number): Prompt {
    const startOf = (index: number): number => first + index * (BLOCK_SIZE + gap);
    const moved = oracle.map(({ tokens }, index) => ({ start: startOf(index), tokens }));
    return prompt(oracle, { positions: "holes", questionAt: startOf(oracle.length) }, moved);
  }
  const shuffle = (name: string): Prompt => repacked(shuffled(oracle, ({ start }) => `${name} ${trial.id} ${start}`));

  return {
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
