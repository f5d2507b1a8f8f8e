import { pack } from "agent-memlab/assemble";
import { wholeMemories } from "../../packages/assemble/test/pack-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Keep each hit whole, or drop it",
  contract: wholeMemories,
  real: pack,
  source: "assemble/src/pack.ts",
  hints: [],
});
