import { reciprocalRankFusion } from "agent-memlab/retrieve";
import { fusionContract } from "../../packages/retrieve/test/fusion-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Join two rankings by their places",
  contract: fusionContract,
  real: reciprocalRankFusion,
  source: "retrieve/src/fusion.ts",
  hints: [
    "The Map, the sum and the sort are right. Only the amount that is added is wrong.",
    "A hit's own score plays no part. You need its position in its list.",
    "Loop over list.entries(). The index starts at 0, so add 1 / (60 + index + 1).",
  ],
});
