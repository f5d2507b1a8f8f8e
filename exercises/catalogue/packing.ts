import { pack } from "agent-memlab/assemble";
import { hardBudget } from "../../packages/assemble/test/budget-contract.ts";
import { wholeMemories } from "../../packages/assemble/test/pack-contract.ts";
import { twoPasses } from "../../packages/assemble/test/queue-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Pack in two passes: answers, then padding",
  contract: { ...wholeMemories, ...hardBudget, ...twoPasses },
  real: pack,
  source: "assemble/src/queue.ts",
  follows: "budget",
  hints: [
    "Two passes over one budget are one pass over a queue in another order. The spending need not change at all.",
    "Find each sub-question's best hit first, with a Map from `query` to hit. Replace an entry only for a higher score.",
    "Filter `hits` twice, by whether best.get(hit.query) === hit. The queue is the answers, then the others sorted by score.",
  ],
});
