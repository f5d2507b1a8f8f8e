import { layOutBlocks, pack } from "agent-memlab/assemble";
import { pairedBootstrap } from "agent-memlab/eval";
import { defaultLayout } from "agent-memlab/format";
import { openaiChat, packHistory } from "agent-memlab/history";
import { bm25Ranker, decompose, interleave, reciprocalRankFusion } from "agent-memlab/retrieve";
import { firstInLine, hardBudget, wholeMemories } from "../packages/assemble/test/pack-contract.ts";
import { positionsContract } from "../packages/assemble/test/positions-contract.ts";
import type { Contract } from "../packages/core/test/contract.ts";
import { layoutContract } from "../packages/format/test/layout-contract.ts";
import { decomposeContract } from "../packages/retrieve/test/decompose-contract.ts";
import { keywordContract } from "../packages/retrieve/test/keyword-contract.ts";
import { fusionContract, mergeContract } from "../packages/retrieve/test/merge-contract.ts";
import { bootstrapContract } from "./contracts/bootstrap.ts";
import { windowContract } from "./contracts/window.ts";

export type Exercise = {
  task: string;
  /** Takes any stage, because a learner's is loaded without a type check. */
  contract: Contract<unknown>;
  real: unknown;
  /** Where to read the real stage, under packages/. */
  source: string;
};

function exercise<Stage>(task: string, contract: Contract<Stage>, real: NoInfer<Stage>, source: string): Exercise {
  return { task, contract: contract as Contract<unknown>, real, source };
}

/** In the order of the lessons. Each has a file of its name in stubs/ and in solutions/. */
export const EXERCISES: Record<string, Exercise> = {
  pack: exercise("Keep each hit whole, or drop it", wholeMemories, pack, "assemble/src/pack.ts"),
  budget: exercise(
    "Hold the budget under any tokenizer",
    { ...wholeMemories, ...hardBudget },
    pack,
    "assemble/src/pack.ts",
  ),
  bm25: exercise("Rank by keyword", keywordContract, bm25Ranker, "retrieve/src/bm25.ts"),
  fusion: exercise("Join two rankings by their places", fusionContract, reciprocalRankFusion, "retrieve/src/fusion.ts"),
  decompose: exercise("Split a compound question", decomposeContract, decompose, "retrieve/src/question/decompose.ts"),
  merge: exercise("Give every sub-question a turn", mergeContract, interleave, "retrieve/src/merge.ts"),
  layout: exercise("Write memories out, and price them", layoutContract, defaultLayout, "format/src/layout.ts"),
  pins: exercise("Put pins and reserved answers first", firstInLine, pack, "assemble/src/queue.ts"),
  window: exercise(
    "Trim a chat without parting a call from its results",
    windowContract,
    async (messages, budget) => {
      const [system, ...window] = (await packHistory(messages, { budget, format: openaiChat })).messages;
      // memlab also keeps both ends of a turn that is too long to stay whole, which the exercise does not ask for.
      const lastGap = window.findLastIndex((message, i) => message !== messages.at(i - window.length));
      return [system!, ...window.slice(window.findIndex(({ role }, i) => i > lastGap && role === "user"))];
    },
    "history/src/strategies/unbroken-run.ts",
  ),
  bootstrap: exercise("Tell a lead from luck", bootstrapContract, pairedBootstrap, "eval/src/bootstrap.ts"),
  positions: exercise(
    "Number tokens with holes, or re-packed",
    positionsContract,
    layOutBlocks,
    "assemble/src/blocks.ts",
  ),
};
