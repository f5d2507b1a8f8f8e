import { pack } from "agent-memlab/assemble";
import { wholeMemories } from "../../packages/assemble/test/pack-contract.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Keep each hit whole, or drop it",
  contract: wholeMemories,
  real: pack,
  source: "assemble/src/pack.ts",
  hints: [
    "Decide before you render. The stub renders everything first, and by then it can only cut.",
    "Walk through the hits once, with a count of the room that is left. Each goes into `kept` or into `dropped`.",
    "A hit's price is layout.price(hit.memory, kept.map((hit) => hit.memory)). Its price alone is that call with [].",
  ],
});
