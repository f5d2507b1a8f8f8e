import { pack } from "agent-memlab/assemble";
import { hardBudget } from "../../packages/assemble/test/budget-contract.ts";
import { wholeMemories } from "../../packages/assemble/test/pack-contract.ts";
import { firstInLine, twoPasses } from "../../packages/assemble/test/queue-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Put pins and reserved answers first",
  contract: { ...wholeMemories, ...hardBudget, ...twoPasses, ...firstInLine },
  real: pack,
  source: "assemble/src/queue.ts",
  follows: "packing",
  hints: [
    "Both rules change only the order of the queue. Leave the spending alone.",
    "Reservation is padding-last without the sort. The rule that is applied last wins the front of the queue.",
    "Build the queue from `policy` and `reserve`. Then join queue.filter(isPinned) to the hits that it left out.",
  ],
});
