import { interleave } from "agent-memlab/retrieve";
import { mergeContract } from "../../packages/retrieve/test/merge-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Give every sub-question a turn",
  contract: mergeContract,
  real: interleave,
  source: "retrieve/src/merge.ts",
  hints: [
    "There are two rounds: one hit from each list, and then everything else.",
    "Keep what is taken in a Map by memory id. It holds its order, and tells you whether a hit is still free.",
    "A list's leader is list.toSorted(byScore).find(isFree), if there is one. Then go through all the hits, sorted, and take the free ones.",
  ],
});
