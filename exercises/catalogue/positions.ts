import { layOutBlocks } from "agent-memlab/assemble";
import { positionsContract } from "../../packages/assemble/test/positions-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Number tokens with holes, or re-packed",
  contract: positionsContract,
  real: layOutBlocks,
  source: "assemble/src/blocks.ts",
  hints: [
    "The tokens are right as they are. Only their numbers change.",
    "With holes, a token's position comes from its block, so number the tokens before you flatten the blocks.",
    "Inside a flatMap over the blocks, token `index` stood at block.start + index. Add the offset last, to either numbering.",
  ],
});
