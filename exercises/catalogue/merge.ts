import { interleave } from "agent-memlab/retrieve";
import { mergeContract } from "../../packages/retrieve/test/merge-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Give every sub-question a turn",
  contract: mergeContract,
  real: interleave,
  source: "retrieve/src/merge.ts",
  hints: [],
});
