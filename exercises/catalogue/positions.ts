import { layOutBlocks } from "agent-memlab/assemble";
import { positionsContract } from "../../packages/assemble/test/positions-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Number tokens with holes, or re-packed",
  contract: positionsContract,
  real: layOutBlocks,
  source: "assemble/src/blocks.ts",
  hints: [],
});
