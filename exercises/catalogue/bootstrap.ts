import { pairedBootstrap } from "agent-memlab/eval";
import { bootstrapContract } from "../contracts/bootstrap.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Tell a lead from luck",
  contract: bootstrapContract,
  real: pairedBootstrap,
  source: "eval/src/bootstrap.ts",
  hints: [],
});
