import { reciprocalRankFusion } from "agent-memlab/retrieve";
import { fusionContract } from "../../packages/retrieve/test/merge-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Join two rankings by their places",
  contract: fusionContract,
  real: reciprocalRankFusion,
  source: "retrieve/src/fusion.ts",
  hints: [],
});
