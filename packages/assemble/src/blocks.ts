import { budgetSchema, MemlabError, validate } from "@agent-memlab/core";
import * as z from "zod";

/** A run of token ids. `start` is the position of the first in the sequence that it was cut from. */
export type Block = { start: number; tokens: readonly number[] };

/** What a model reads: token ids, and a position id for each. */
export type Positioned = { tokens: number[]; positions: number[] };

const cutSchema = z.strictObject({ size: z.int().min(1) });
const selectSchema = z.strictObject({ budget: budgetSchema });
const layOutSchema = z.strictObject({ positions: z.enum(["holes", "repacked"]), offset: z.int().min(0).default(0) });

/** Cuts a sequence into blocks of `size` tokens. The last may be shorter. */
export function cutBlocks(tokens: ArrayLike<number>, options: { size: number }): Block[] {
  const { size } = validate(cutSchema, options, "options");
  const all = Array.from(tokens);
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) => ({
    start: index * size,
    tokens: all.slice(index * size, (index + 1) * size),
  }));
}

/** Takes whole blocks, best first, while they fit, and returns them in their original order. A repeat counts once. */
export function selectBlocks<B extends Block>(ranked: readonly B[], options: { budget: number }): B[] {
  let room = validate(selectSchema, options, "options").budget;
  const kept = new Map<number, B>();
  for (const block of ranked) {
    if (kept.has(block.start) || block.tokens.length > room) continue;
    kept.set(block.start, block);
    room -= block.tokens.length;
  }
  return [...kept.values()].sort((a, b) => a.start - b.start);
}

/**
 * Joins blocks in the order given. With "holes" every token keeps its original position, and with "repacked" they
 * are numbered afresh without gaps. `offset` is added to every position, to leave room for what comes before.
 */
export function layOutBlocks(
  blocks: readonly Block[],
  options: { positions: "holes" | "repacked"; offset?: number },
): Positioned {
  const { positions: numbering, offset } = validate(layOutSchema, options, "options");
  const tokens = blocks.flatMap((block) => block.tokens);
  if (numbering === "repacked") return { tokens, positions: tokens.map((_, index) => offset + index) };

  refuseOverlap(blocks);
  return { tokens, positions: blocks.flatMap((block) => block.tokens.map((_, index) => offset + block.start + index)) };
}

/** A model accepts positions that repeat or run backwards, and only answers worse, so nothing later would object. */
function refuseOverlap(blocks: readonly Block[]): void {
  let end = 0;
  for (const [index, { start, tokens }] of blocks.entries()) {
    if (!Number.isInteger(start) || start < end) {
      const field = `blocks[${index}].start`;
      const advice = "To leave holes, pass blocks of one sequence in their original order, as selectBlocks does.";
      throw new MemlabError("INVALID_INPUT", `${field} must be a whole number from ${end} up. ${advice}`, { field });
    }
    end = start + tokens.length;
  }
}
