import { pairedBootstrap } from "agent-memlab/eval";
import { bootstrapContract } from "../contracts/bootstrap.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Tell a lead from luck",
  contract: bootstrapContract,
  real: pairedBootstrap,
  source: "eval/src/bootstrap.ts",
  hints: [
    "Start with one array, of each question's score minus its baseline. After that you need neither of the two.",
    "One resample is differences.map(draw), where `draw` picks any difference at random. Call randomLcg(1) once, inside the function.",
    "A draw is differences[Math.floor(random() * differences.length)]. A resample supports the lead if its mean × difference > 0.",
  ],
});
