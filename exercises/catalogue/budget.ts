import { pack } from "agent-memlab/assemble";
import { hardBudget } from "../../packages/assemble/test/budget-contract.ts";
import { wholeMemories } from "../../packages/assemble/test/pack-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Hold the budget under any tokenizer",
  contract: { ...wholeMemories, ...hardBudget },
  real: pack,
  source: "assemble/src/pack.ts",
  follows: "pack",
  hints: [
    "The choosing is right as it is. Compare the `tokens` that you return with the budget.",
    "After the choosing, add a second loop. It renders, and takes one hit back for as long as the count is too high.",
    "While layout.render(memories).tokens > budget, move kept.pop() to `dropped`. Render that memory alone for its reason.",
  ],
});
