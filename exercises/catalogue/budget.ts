import { pack } from "agent-memlab/assemble";
import { hardBudget, wholeMemories } from "../../packages/assemble/test/pack-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Hold the budget under any tokenizer",
  contract: { ...wholeMemories, ...hardBudget },
  real: pack,
  source: "assemble/src/pack.ts",
  hints: [],
  follows: "pack",
});
